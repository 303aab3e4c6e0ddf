// A stranger calls mergeAccounts(victim, self) and takes all that customer's points.
function mergeAccounts(address from, address into) external {
    require(msg.sender == from || msg.sender == into, "not your account");
    uint256 points = pointsOf[from];
    pointsOf[from] = 0;
    pointsOf[into] += points;
}
