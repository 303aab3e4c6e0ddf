// A stranger calls recordOfflinePledge without paying, and can unpledge that amount out of other backers' tokens.
function recordOfflinePledge(uint256 id, uint128 amount, string calldata) external {
    require(state(id) == State.Active, "not active");
    campaigns[id].pledges[msg.sender] += amount;
    campaigns[id].raised += amount;
    emit Pledged(id, msg.sender, amount);
}
