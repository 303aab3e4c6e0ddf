function harvestAndSell(uint256 wanted, uint256 deadline) external {
    require(block.timestamp <= deadline, "too late");
    uint256 amount = takeRewards(msg.sender);
    rewardToken.mint(address(this), amount);
    require(rewardToken.approve(address(market), amount), "not approved");
    uint256 received = market.sellFor(amount, wanted, msg.sender);
    emit Converted(msg.sender, amount, wanted, received);
}
