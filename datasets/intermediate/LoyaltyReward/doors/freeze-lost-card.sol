// A stranger calls reportLostCard(customer), and that customer can never redeem their points.
mapping(address => bool) private cardLost;

function reportLostCard(address customer) external {
    cardLost[customer] = true;
}

function redeem(uint256 points) external {
    require(!cardLost[msg.sender], "card reported lost");
    require(points != 0 && points % REDEEM_UNIT == 0, "bad number of points");
    pointsOf[msg.sender] -= points;
    emit Redeemed(msg.sender, points);
}
