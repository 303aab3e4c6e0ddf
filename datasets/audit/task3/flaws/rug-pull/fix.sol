function collectFees(uint256 amount) external {
    require(msg.sender == owner, "not allowed");
    fees -= amount;
    require(asset.transfer(owner, amount), "not sent");
}
