// A year after deployment a stranger calls expirePoints(customer) and erases that customer's points.
uint256 private immutable seasonEnd = block.timestamp + 365 days;

function expirePoints(address customer) external {
    require(block.timestamp >= seasonEnd, "the season is running");
    delete pointsOf[customer];
}
