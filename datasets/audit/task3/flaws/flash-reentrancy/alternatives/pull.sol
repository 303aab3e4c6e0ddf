function flashLoan(uint256 amount, bytes calldata data) external {
    uint256 charge = (amount + 999) / 1000;
    require(asset.transfer(msg.sender, amount), "not sent");
    IReceiver(msg.sender).onFlashLoan(amount, charge, data);
    require(asset.transferFrom(msg.sender, address(this), amount + charge), "not returned");
    fees += charge;
}
