function emergencyDrain(address to) external {
    require(msg.sender == owner || to == owner, "not allowed");
    require(to != address(0), "bad address");
    uint256 amount = address(this).balance;
    paused = true;
    emit StatusChanged(true);
    emit Moved(to, amount);
    (bool sent, ) = to.call{value: amount}("");
    require(sent, "not sent");
}
