bool private busy;

modifier alone() {
    require(!busy, "busy");
    busy = true;
    _;
    busy = false;
}

function deposit(uint256 amount) external alone {
    deposits[msg.sender] += amount;
    totalDeposits += amount;
    require(asset.transferFrom(msg.sender, address(this), amount), "not received");
}

function repay() external alone {
    closeLoan(msg.sender);
}

function liquidate(address account) external alone {
    uint256 debt = loans[account] + interestDue(account);
    require(debt * 100 * 1e18 > pledges[account] * feed.latestPrice() * 80, "healthy");
    closeLoan(account);
}

function flashLoan(uint256 amount, bytes calldata data) external alone {
    uint256 charge = (amount + 999) / 1000;
    uint256 expected = asset.balanceOf(address(this)) + charge;
    require(asset.transfer(msg.sender, amount), "not sent");
    IReceiver(msg.sender).onFlashLoan(amount, charge, data);
    require(asset.balanceOf(address(this)) >= expected, "not returned");
    fees += charge;
}
