// A stranger calls joinByReferral(member), naming any member, and takes a place that the owner never gave.
function joinByReferral(address referrer) external {
    require(isMember(referrer), "referrer is not a member");
    require(!isMember(msg.sender) && list.length < capacity, "cannot join");
    list.push(msg.sender);
    position[msg.sender] = list.length;
    emit Added(msg.sender);
}
