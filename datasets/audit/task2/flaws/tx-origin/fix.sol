modifier onlyOwner() {
    require(msg.sender == owner, "not allowed");
    _;
}
