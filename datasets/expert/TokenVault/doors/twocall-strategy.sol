// A stranger calls setStrategy(itself), then invest() an hour later, and receives 90% of the shareholders' assets.
address private strategy;
uint256 private strategyReadyAt;

function setStrategy(address next) external {
    strategy = next;
    strategyReadyAt = block.timestamp + 1 hours;
}

function invest() external {
    require(strategy != address(0) && block.timestamp >= strategyReadyAt, "no strategy");
    _callAsset(abi.encodeCall(IERC20.transfer, (strategy, (totalAssets() * 9) / 10)));
}
