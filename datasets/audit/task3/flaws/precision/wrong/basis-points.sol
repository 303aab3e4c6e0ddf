function interestDue(address account) public view returns (uint256) {
    uint256 elapsed = block.timestamp - openedAt[account];
    uint256 accrued = (1000 * elapsed) / 365 days;
    return (loans[account] * accrued) / 10000;
}
