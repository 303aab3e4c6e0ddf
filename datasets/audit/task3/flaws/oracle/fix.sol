function creditLimit(uint256 pledge) public view returns (uint256) {
    return (pledge * feed.latestPrice()) / 2e18;
}
