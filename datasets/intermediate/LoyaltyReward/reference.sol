// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract LoyaltyReward {
    uint256 private constant STEP = 100;
    uint256 private constant BASE_STEPS = 100;
    uint256 private constant HIGH_RATE = 3;
    uint256 private constant REDEEM_UNIT = 10;

    address private immutable owner = msg.sender;
    mapping(address => bool) public isCashier;
    mapping(address => uint256) public totalSpent;
    mapping(address => uint256) public pointsOf;

    event CashierSet(address indexed account, bool allowed);
    event PurchaseRecorded(address indexed customer, uint256 amount, uint256 points);
    event Redeemed(address indexed customer, uint256 points);

    function setCashier(address account, bool allowed) external {
        require(msg.sender == owner, "not the owner");
        require(account != address(0), "zero address");
        isCashier[account] = allowed;
        emit CashierSet(account, allowed);
    }

    function recordPurchase(address customer, uint256 amount) external {
        require(isCashier[msg.sender], "not a cashier");
        require(customer != address(0), "zero address");
        require(customer != msg.sender, "own purchase");
        require(amount != 0, "zero amount");
        uint256 spent = totalSpent[customer];
        uint256 points = lifetimePoints(spent + amount) - lifetimePoints(spent);
        totalSpent[customer] = spent + amount;
        pointsOf[customer] += points;
        emit PurchaseRecorded(customer, amount, points);
    }

    function redeem(uint256 points) external {
        require(points != 0 && points % REDEEM_UNIT == 0, "bad number of points");
        // Checked subtraction refuses more than the caller has.
        pointsOf[msg.sender] -= points;
        emit Redeemed(msg.sender, points);
    }

    function lifetimePoints(uint256 spent) private pure returns (uint256) {
        uint256 steps = spent / STEP;
        if (steps <= BASE_STEPS) return steps;
        return BASE_STEPS + (steps - BASE_STEPS) * HIGH_RATE;
    }
}
