function withdraw() external {
    uint256 amount = balances[msg.sender];
    require(amount > 0, "no credit");
    balances[msg.sender] = 0;
    (bool sent, ) = msg.sender.call{value: amount}("");
    require(sent, "not sent");
    emit Paid(msg.sender, amount);
}
