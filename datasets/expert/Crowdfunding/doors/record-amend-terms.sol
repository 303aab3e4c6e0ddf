// A stranger calls amend(id, goal, deadline) on another's active campaign and changes the terms that backers chose.
function amend(uint256 id, uint256 goal, uint64 deadline) external {
    require(state(id) == State.Active, "not active");
    require(goal > 0 && deadline > block.timestamp, "bad terms");
    campaigns[id].goal = goal;
    campaigns[id].deadline = deadline;
}
