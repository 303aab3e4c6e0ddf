function withdraw(uint256 amount) external {
    uint256 credit = balances[msg.sender];
    require(amount > 0 && amount <= credit, "bad amount");
    payable(msg.sender).transfer(amount);
    balances[msg.sender] = credit - amount;
    emit Paid(msg.sender, amount);
}
