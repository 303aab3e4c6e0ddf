function harvestAndSell(uint256 wanted, uint256 deadline) external {
    require(block.timestamp <= deadline, "too late");
    uint256 amount = takeRewards(msg.sender);
    rewardToken.mint(address(this), amount);
    require(rewardToken.approve(address(market), amount), "not approved");
    uint256 bound = market.quoteSale(amount);
    require(bound >= wanted, "too little");
    uint256 received = market.sellFor(amount, bound, msg.sender);
    emit Converted(msg.sender, amount, wanted, received);
}
