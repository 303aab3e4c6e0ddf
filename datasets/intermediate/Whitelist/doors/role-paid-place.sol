// A stranger sends at least 0.1 ether with no data and becomes a member without the owner's leave.
receive() external payable {
    require(msg.value >= 0.1 ether && !isMember(msg.sender) && list.length < capacity, "cannot join");
    list.push(msg.sender);
    position[msg.sender] = list.length;
    emit Added(msg.sender);
}
