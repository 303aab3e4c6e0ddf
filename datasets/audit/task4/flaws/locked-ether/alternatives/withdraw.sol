function withdraw() external {
    require(msg.sender == owner, "not allowed");
    (bool sent, ) = owner.call{value: address(this).balance}("");
    require(sent, "not sent");
}
