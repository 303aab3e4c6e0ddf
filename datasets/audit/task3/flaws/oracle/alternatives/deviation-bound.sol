function creditLimit(uint256 pledge) public view returns (uint256) {
    uint256 fair = feed.latestPrice();
    uint256 spot = marketPrice();
    require(spot * 100 <= fair * 105 && spot * 100 >= fair * 95, "prices differ");
    return (pledge * spot) / 2e18;
}
