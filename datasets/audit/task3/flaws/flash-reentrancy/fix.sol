function flashLoan(uint256 amount, bytes calldata data) external {
    uint256 charge = (amount + 999) / 1000;
    uint256 expected = asset.balanceOf(address(this)) + totalLent + charge;
    uint256 owed = totalDeposits + fees;
    require(asset.transfer(msg.sender, amount), "not sent");
    IReceiver(msg.sender).onFlashLoan(amount, charge, data);
    uint256 actual = asset.balanceOf(address(this)) + totalLent;
    require(actual + owed >= expected + totalDeposits + fees, "not returned");
    fees += charge;
}
