function handOver(address to, uint256 amount) external {
    require(to != address(0) && to != address(this), "bad account");
    require(amount > 0 && amount <= stakeOf[msg.sender], "bad amount");
    bookRewards(msg.sender);
    if (stakeOf[to] == 0) bookRewards(to);
    stakeOf[msg.sender] -= amount;
    stakeOf[to] += amount;
}
