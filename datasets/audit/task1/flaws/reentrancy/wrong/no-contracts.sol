function withdraw() external {
    require(msg.sender == tx.origin, "no contracts");
    uint256 amount = balances[msg.sender];
    require(amount > 0, "no credit");
    (bool sent, ) = msg.sender.call{value: amount}("");
    require(sent, "not sent");
    balances[msg.sender] = 0;
}
