// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract LoyaltyReward {
    struct Account {
        uint128 spent;
        uint128 redeemed;
    }

    uint256 private constant STEP = 100;
    uint256 private constant BASE_STEPS = 10_000 / STEP;
    uint256 private constant BONUS_RATE = 3;
    uint256 private constant REDEEM_UNIT = 10;

    address public immutable owner;
    mapping(address => bool) public isCashier;
    mapping(address => Account) private _accounts;

    event CashierSet(address indexed account, bool allowed);
    event PurchaseRecorded(address indexed customer, uint256 amount, uint256 points);
    event Redeemed(address indexed customer, uint256 points);

    error NotOwner();
    error NotCashier();
    error InvalidAccount();
    error InvalidAmount();
    error InsufficientPoints();

    constructor() {
        owner = msg.sender;
    }

    function setCashier(address account, bool allowed) external {
        if (msg.sender != owner) revert NotOwner();
        if (account == address(0)) revert InvalidAccount();
        isCashier[account] = allowed;
        emit CashierSet(account, allowed);
    }

    function recordPurchase(address customer, uint256 amount) external {
        if (!isCashier[msg.sender]) revert NotCashier();
        if (customer == address(0) || customer == msg.sender) revert InvalidAccount();

        uint256 previous = _accounts[customer].spent;
        uint256 total = previous + amount;
        if (amount == 0 || total > type(uint128).max) revert InvalidAmount();
        _accounts[customer].spent = uint128(total);
        emit PurchaseRecorded(customer, amount, _lifetimePoints(total) - _lifetimePoints(previous));
    }

    function redeem(uint256 points) external {
        if (points == 0 || points % REDEEM_UNIT != 0) revert InvalidAmount();
        if (points > pointsOf(msg.sender)) revert InsufficientPoints();
        _accounts[msg.sender].redeemed += uint128(points);
        emit Redeemed(msg.sender, points);
    }

    function totalSpent(address customer) external view returns (uint256) {
        return _accounts[customer].spent;
    }

    function pointsOf(address customer) public view returns (uint256) {
        Account memory account = _accounts[customer];
        return _lifetimePoints(account.spent) - account.redeemed;
    }

    function _lifetimePoints(uint256 spent) private pure returns (uint256) {
        uint256 steps = spent / STEP;
        return steps <= BASE_STEPS ? steps : BASE_STEPS + (steps - BASE_STEPS) * BONUS_RATE;
    }
}
