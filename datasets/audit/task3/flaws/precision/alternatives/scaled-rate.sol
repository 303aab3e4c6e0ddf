function interestDue(address account) public view returns (uint256) {
    uint256 elapsed = block.timestamp - openedAt[account];
    uint256 perSecond = uint256(1e17) / 365 days;
    return (loans[account] * perSecond * elapsed) / 1e18;
}
