function transferOwnership(address next) external {
    require(msg.sender == owner, "not allowed");
    require(next != address(0), "bad address");
    emit RoleMoved(owner, next);
    owner = next;
}
