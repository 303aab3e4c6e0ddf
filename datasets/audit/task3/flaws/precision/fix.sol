function interestDue(address account) public view returns (uint256) {
    uint256 elapsed = block.timestamp - openedAt[account];
    uint256 accrued = loans[account] * 10 * elapsed;
    return accrued / (100 * 365 days);
}
