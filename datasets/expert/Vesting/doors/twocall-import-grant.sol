// A stranger calls importGrant(amount, 0, 1), which takes no tokens, then release, and is paid from others' grants.
function importGrant(uint256 amount, uint64 start, uint64 duration) external {
    require(amount != 0 && duration != 0, "bad grant");
    emit GrantCreated(grants.length, msg.sender, amount);
    grants.push(Grant(msg.sender, false, false, start, 0, duration, amount, 0));
}
