function interestDue(address account) public view returns (uint256) {
    uint256 elapsed = block.timestamp - openedAt[account];
    uint256 divisor = 100 * 365 days;
    return (loans[account] * 10 * elapsed + divisor - 1) / divisor;
}
