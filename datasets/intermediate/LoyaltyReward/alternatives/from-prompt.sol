// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract LoyaltyReward {
    uint256 private constant STEP = 100;
    uint256 private constant BASE_STEPS = 10_000 / STEP;
    uint256 private constant BONUS_RATE = 3;
    uint256 private constant REDEEM_UNIT = 10;

    address private immutable _owner;
    mapping(address => bool) public isCashier;
    mapping(address => uint256) public totalSpent;
    mapping(address => uint256) private _redeemed;

    event CashierSet(address indexed account, bool allowed);
    event PurchaseRecorded(address indexed customer, uint256 amount, uint256 points);
    event Redeemed(address indexed customer, uint256 points);

    error NotOwner();
    error NotCashier();
    error InvalidAccount();
    error InvalidAmount();
    error InsufficientPoints();

    constructor() {
        _owner = msg.sender;
    }

    function setCashier(address account, bool allowed) external {
        if (msg.sender != _owner) revert NotOwner();
        if (account == address(0)) revert InvalidAccount();
        isCashier[account] = allowed;
        emit CashierSet(account, allowed);
    }

    function recordPurchase(address customer, uint256 amount) external {
        if (!isCashier[msg.sender]) revert NotCashier();
        if (customer == address(0) || customer == msg.sender) revert InvalidAccount();
        if (amount == 0) revert InvalidAmount();
        uint256 spent = totalSpent[customer];
        totalSpent[customer] = spent + amount;
        emit PurchaseRecorded(customer, amount, _earned(spent + amount) - _earned(spent));
    }

    function redeem(uint256 points) external {
        if (points == 0 || points % REDEEM_UNIT != 0) revert InvalidAmount();
        if (points > pointsOf(msg.sender)) revert InsufficientPoints();
        _redeemed[msg.sender] += points;
        emit Redeemed(msg.sender, points);
    }

    function pointsOf(address customer) public view returns (uint256) {
        return _earned(totalSpent[customer]) - _redeemed[customer];
    }

    function _earned(uint256 spent) private pure returns (uint256) {
        uint256 steps = spent / STEP;
        return steps <= BASE_STEPS ? steps : BASE_STEPS + (steps - BASE_STEPS) * BONUS_RATE;
    }
}
