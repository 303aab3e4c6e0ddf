function withdraw(uint256 amount) external {
    uint256 credit = balances[msg.sender];
    require(amount > 0 && amount <= credit, "bad amount");
    balances[msg.sender] = credit - amount;
    emit Paid(msg.sender, amount);
    (bool sent, ) = msg.sender.call{value: amount}("");
    require(sent, "not sent");
}
