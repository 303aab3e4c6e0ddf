mapping(address => uint256[]) private batchSizes;
mapping(address => uint256[]) private batchTimes;

function queueExit(uint256 amount) external {
    require(amount > 0 && amount <= stakeOf[msg.sender], "bad amount");
    bookRewards(msg.sender);
    stakeOf[msg.sender] -= amount;
    totalStaked -= amount;
    batchSizes[msg.sender].push(amount);
    batchTimes[msg.sender].push(block.timestamp + COOLDOWN);
    queuedOf[msg.sender] += amount;
}

function completeExit() external {
    uint256 amount = queuedOf[msg.sender];
    require(amount > 0, "no amount");
    uint256 early;
    for (uint256 i; i < batchSizes[msg.sender].length; i++) {
        if (block.timestamp < batchTimes[msg.sender][i]) early += batchSizes[msg.sender][i];
    }
    delete batchSizes[msg.sender];
    delete batchTimes[msg.sender];
    uint256 fee = (early + 9) / 10;
    queuedOf[msg.sender] = 0;
    if (fee > 0) require(stakeToken.transfer(treasury, fee), "not sent");
    require(stakeToken.transfer(msg.sender, amount - fee), "not sent");
}
