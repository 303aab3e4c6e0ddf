function withdraw() external {
    (bool sent, ) = msg.sender.call{value: address(this).balance}("");
    require(sent, "not sent");
}
