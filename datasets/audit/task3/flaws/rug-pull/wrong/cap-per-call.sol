function collectFees(uint256 amount) external {
    require(msg.sender == owner, "not allowed");
    require(amount <= asset.balanceOf(address(this)) / 10, "too much");
    fees -= amount < fees ? amount : fees;
    require(asset.transfer(owner, amount), "not sent");
}
