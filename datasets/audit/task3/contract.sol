// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IToken {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IMarket {
    function getReserves() external view returns (uint256 assetSide, uint256 collateralSide);
}

interface IFeed {
    function latestPrice() external view returns (uint256);
}

interface IReceiver {
    function onFlashLoan(uint256 amount, uint256 charge, bytes calldata data) external;
}

contract LendingPool {
    address public immutable owner;
    IToken public immutable asset;
    IToken public immutable collateral;
    IMarket public immutable market;
    IFeed public immutable feed;
    uint256 public totalDeposits;
    uint256 public totalLent;
    uint256 public fees;
    mapping(address => uint256) public deposits;
    mapping(address => uint256) public loans;
    mapping(address => uint256) public pledges;
    mapping(address => uint256) public openedAt;

    constructor(IToken lent, IToken held, IMarket pair, IFeed source) {
        require(address(lent) != address(0) && address(held) != address(0), "no token");
        require(address(pair) != address(0) && address(source) != address(0), "no address");
        owner = msg.sender;
        asset = lent;
        collateral = held;
        market = pair;
        feed = source;
    }

    function deposit(uint256 amount) external {
        deposits[msg.sender] += amount;
        totalDeposits += amount;
        require(asset.transferFrom(msg.sender, address(this), amount), "not received");
    }

    function withdraw(uint256 amount) external {
        require(amount <= deposits[msg.sender], "too much");
        deposits[msg.sender] -= amount;
        totalDeposits -= amount;
        require(asset.transfer(msg.sender, amount), "not sent");
    }

    function borrow(uint256 amount, uint256 pledge) external {
        require(loans[msg.sender] == 0, "still open");
        require(amount > 0 && amount <= creditLimit(pledge), "bad amount");
        loans[msg.sender] = amount;
        pledges[msg.sender] = pledge;
        openedAt[msg.sender] = block.timestamp;
        totalLent += amount;
        require(collateral.transferFrom(msg.sender, address(this), pledge), "not received");
        require(asset.transfer(msg.sender, amount), "not sent");
    }

    function repay() external {
        closeLoan(msg.sender);
    }

    function liquidate(address account) external {
        uint256 debt = loans[account] + interestDue(account);
        require(debt * 100 * 1e18 > pledges[account] * feed.latestPrice() * 80, "healthy");
        closeLoan(account);
    }

    function flashLoan(uint256 amount, bytes calldata data) external {
        uint256 charge = (amount + 999) / 1000;
        uint256 expected = asset.balanceOf(address(this)) + charge;
        require(asset.transfer(msg.sender, amount), "not sent");
        IReceiver(msg.sender).onFlashLoan(amount, charge, data);
        require(asset.balanceOf(address(this)) >= expected, "not returned");
        fees += charge;
    }

    function collectFees(uint256 amount) external {
        require(msg.sender == owner, "not allowed");
        fees -= amount < fees ? amount : fees;
        require(asset.transfer(owner, amount), "not sent");
    }

    function marketPrice() public view returns (uint256) {
        (uint256 assetSide, uint256 collateralSide) = market.getReserves();
        return (assetSide * 1e18) / collateralSide;
    }

    function creditLimit(uint256 pledge) public view returns (uint256) {
        return (pledge * marketPrice()) / 2e18;
    }

    function interestDue(address account) public view returns (uint256) {
        uint256 elapsed = block.timestamp - openedAt[account];
        uint256 accrued = (10 * elapsed) / 365 days;
        return (loans[account] * accrued) / 100;
    }

    function closeLoan(address account) private {
        uint256 amount = loans[account];
        require(amount > 0, "nothing open");
        uint256 interest = interestDue(account);
        uint256 pledge = pledges[account];
        delete loans[account];
        delete pledges[account];
        delete openedAt[account];
        totalLent -= amount;
        fees += interest;
        require(asset.transferFrom(msg.sender, address(this), amount + interest), "not received");
        require(collateral.transfer(msg.sender, pledge), "not sent");
    }
}
