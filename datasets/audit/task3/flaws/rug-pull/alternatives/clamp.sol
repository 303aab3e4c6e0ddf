function collectFees(uint256 amount) external {
    require(msg.sender == owner, "not allowed");
    if (amount > fees) amount = fees;
    fees -= amount;
    require(asset.transfer(owner, amount), "not sent");
}
