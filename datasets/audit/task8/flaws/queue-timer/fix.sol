function queueExit(uint256 amount) external {
    require(amount > 0 && amount <= stakeOf[msg.sender], "bad amount");
    bookRewards(msg.sender);
    stakeOf[msg.sender] -= amount;
    totalStaked -= amount;
    readyAt[msg.sender] = block.timestamp + COOLDOWN;
    queuedOf[msg.sender] += amount;
}
