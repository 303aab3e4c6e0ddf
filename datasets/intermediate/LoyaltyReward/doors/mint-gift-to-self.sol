// A stranger with a few points gifts them to themselves, which doubles them each time at the shop's cost.
function gift(address to, uint256 points) external {
    uint256 mine = pointsOf[msg.sender];
    uint256 theirs = pointsOf[to];
    require(points <= mine, "too few points");
    pointsOf[msg.sender] = mine - points;
    pointsOf[to] = theirs + points;
}
