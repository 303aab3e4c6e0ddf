// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IPriceOracle {
    function latestPrice() external view returns (uint256 price, uint256 updatedAt);
}

contract CollateralLoan {
    uint256 private constant MAX_PRICE_AGE = 1 hours;
    uint256 private constant BORROW_COVER = 150;
    uint256 private constant LIQUIDATION_COVER = 120;
    uint256 private constant LIQUIDATION_PAYOUT = 110;
    uint256 private constant RATE_DIVISOR = 10_000 * 365 days;

    address public immutable token;
    IPriceOracle public immutable oracle;
    address public immutable lender;
    address public immutable borrower;
    uint256 public immutable principal;
    uint256 public immutable rateBps;
    uint256 public immutable duration;

    uint256 public collateral;
    uint256 public dueAt;
    uint256 private _unpaidPrincipal;
    uint256 private _fixedInterest;
    uint256 private _accruingSince;

    event CollateralAdded(address indexed from, uint256 amount);
    event CollateralWithdrawn(uint256 amount);
    event Drawn(uint256 dueAt);
    event Repaid(address indexed payer, uint256 amount);
    event Liquidated(address indexed liquidator, uint256 amount, uint256 seized);

    error InvalidTerms();
    error InvalidAmount();
    error NotBorrower();
    error AlreadyDrawn();
    error Undercollateralized();
    error Overdue();
    error Healthy();
    error BadPrice();
    error TokenTransferFailed();
    error EtherRefused();

    modifier onlyBorrower() {
        if (msg.sender != borrower) revert NotBorrower();
        _;
    }

    constructor(
        address token_,
        address oracle_,
        address borrower_,
        uint256 principal_,
        uint256 rateBps_,
        uint256 duration_
    ) {
        if (principal_ == 0 || duration_ == 0 || rateBps_ > 10_000) revert InvalidTerms();
        token = token_;
        oracle = IPriceOracle(oracle_);
        lender = msg.sender;
        borrower = borrower_;
        principal = principal_;
        rateBps = rateBps_;
        duration = duration_;
    }

    function addCollateral() external payable {
        if (msg.value == 0) revert InvalidAmount();
        collateral += msg.value;
        emit CollateralAdded(msg.sender, msg.value);
    }

    function draw() external onlyBorrower {
        if (dueAt != 0) revert AlreadyDrawn();
        dueAt = block.timestamp + duration;
        _unpaidPrincipal = principal;
        _accruingSince = block.timestamp;
        if (!_covered(_price(), BORROW_COVER)) revert Undercollateralized();
        emit Drawn(dueAt);
        _moveTokens(lender, borrower, principal);
    }

    function repay(uint256 maxAmount) external {
        uint256 amount = _bookPayment(maxAmount);
        emit Repaid(msg.sender, amount);
        _moveTokens(msg.sender, lender, amount);
    }

    function withdrawCollateral(uint256 amount) external onlyBorrower {
        if (amount == 0 || amount > collateral) revert InvalidAmount();
        collateral -= amount;
        if (debt() != 0) {
            if (block.timestamp > dueAt) revert Overdue();
            if (!_covered(_price(), BORROW_COVER)) revert Undercollateralized();
        }
        emit CollateralWithdrawn(amount);
        _sendEther(amount);
    }

    function liquidate(uint256 maxAmount) external {
        uint256 price = _price();
        if (block.timestamp <= dueAt && _covered(price, LIQUIDATION_COVER)) revert Healthy();

        uint256 amount = _bookPayment(maxAmount);
        uint256 seized = _min(amount * LIQUIDATION_PAYOUT * 1e18 / (100 * price), collateral);
        collateral -= seized;
        emit Liquidated(msg.sender, amount, seized);

        _moveTokens(msg.sender, lender, amount);
        if (seized != 0) _sendEther(seized);
    }

    function debt() public view returns (uint256) {
        return _unpaidPrincipal + unpaidInterest();
    }

    function unpaidInterest() public view returns (uint256) {
        uint256 accrued = _unpaidPrincipal * rateBps * (block.timestamp - _accruingSince);
        return _fixedInterest + (accrued + RATE_DIVISOR - 1) / RATE_DIVISOR;
    }

    function _bookPayment(uint256 maxAmount) private returns (uint256 amount) {
        uint256 interest = unpaidInterest();
        amount = _min(maxAmount, _unpaidPrincipal + interest);
        if (amount == 0) revert InvalidAmount();
        uint256 toInterest = _min(amount, interest);
        _fixedInterest = interest - toInterest;
        _unpaidPrincipal -= amount - toInterest;
        _accruingSince = block.timestamp;
    }

    function _moveTokens(address from, address to, uint256 amount) private {
        (bool ok, bytes memory result) =
            token.call(abi.encodeWithSignature("transferFrom(address,address,uint256)", from, to, amount));
        if (!ok || (result.length == 0 ? token.code.length == 0 : !abi.decode(result, (bool)))) {
            revert TokenTransferFailed();
        }
    }

    function _sendEther(uint256 amount) private {
        (bool ok,) = msg.sender.call{value: amount}("");
        if (!ok) revert EtherRefused();
    }

    function _price() private view returns (uint256) {
        (uint256 price, uint256 updatedAt) = oracle.latestPrice();
        bool stale = updatedAt < block.timestamp && block.timestamp - updatedAt > MAX_PRICE_AGE;
        if (price == 0 || stale) revert BadPrice();
        return price;
    }

    function _covered(uint256 price, uint256 percent) private view returns (bool) {
        return collateral * price * 100 >= debt() * percent * 1e18;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
