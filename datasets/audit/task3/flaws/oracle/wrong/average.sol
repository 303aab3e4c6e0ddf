function creditLimit(uint256 pledge) public view returns (uint256) {
    uint256 fair = feed.latestPrice();
    uint256 spot = marketPrice();
    return (pledge * (spot + fair)) / 4e18;
}
