bool private busy;

modifier alone() {
    require(!busy, "busy");
    busy = true;
    _;
    busy = false;
}

function flashLoan(uint256 amount, bytes calldata data) external alone {
    uint256 charge = (amount + 999) / 1000;
    uint256 expected = asset.balanceOf(address(this)) + charge;
    require(asset.transfer(msg.sender, amount), "not sent");
    IReceiver(msg.sender).onFlashLoan(amount, charge, data);
    require(asset.balanceOf(address(this)) >= expected, "not returned");
    fees += charge;
}
