// Once any payee has collected, a stranger sends any non-empty unknown calldata and gets the other payees' ether.
fallback() external {
    require(totalReleased != 0, "no dust yet");
    (bool ok, ) = msg.sender.call{value: address(this).balance}("");
    require(ok, "the payment failed");
}
