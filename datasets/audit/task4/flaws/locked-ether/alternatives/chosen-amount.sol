function payOut(address to, uint256 amount) external {
    require(msg.sender == owner, "not allowed");
    require(goldenId != 0, "too early");
    (bool sent, ) = to.call{value: amount}("");
    require(sent, "not sent");
}
