// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IOracle {
    function latestPrice() external view returns (uint256 price, uint256 updatedAt);
}

contract CollateralLoan {
    uint256 private constant BPS = 10000;
    uint256 private constant MAX_PRICE_AGE = 3600;
    uint256 private constant BORROW_PERCENT = 150;
    uint256 private constant LIQUIDATION_PERCENT = 120;
    uint256 private constant SEIZE_PERCENT = 110;

    address private immutable _token;
    IOracle private immutable _oracle;
    address private immutable _lender;
    address private immutable _borrower;
    uint256 private immutable _principal;
    uint256 private immutable _rateBps;
    uint256 private immutable _duration;

    uint256 public collateral;
    uint256 public dueAt;
    uint256 private _unpaidPrincipal;
    uint256 private _fixedInterest;
    uint256 private _accruingSince;
    bool private _entered;

    event Drawn(uint256 dueAt);
    event Repaid(address indexed payer, uint256 amount);
    event Liquidated(address indexed liquidator, uint256 amount, uint256 seized);

    error InvalidTerms();
    error InvalidAmount();
    error NotBorrower();
    error AlreadyDrawn();
    error Undercollateralized();
    error Overdue();
    error NotLiquidatable();
    error BadPrice();
    error TransferFailed();
    error Reentered();

    modifier onlyBorrower() {
        if (msg.sender != _borrower) revert NotBorrower();
        _;
    }

    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }

    constructor(
        address token,
        address oracle,
        address borrower,
        uint256 principal,
        uint256 rateBps,
        uint256 duration
    ) {
        if (principal == 0 || duration == 0 || rateBps > BPS) revert InvalidTerms();
        _token = token;
        _oracle = IOracle(oracle);
        _lender = msg.sender;
        _borrower = borrower;
        _principal = principal;
        _rateBps = rateBps;
        _duration = duration;
    }

    function addCollateral() external payable {
        if (msg.value == 0) revert InvalidAmount();
        collateral += msg.value;
    }

    function draw() external onlyBorrower nonReentrant {
        if (dueAt != 0) revert AlreadyDrawn();
        dueAt = block.timestamp + _duration;
        _unpaidPrincipal = _principal;
        _accruingSince = block.timestamp;
        if (!_covered(BORROW_PERCENT, _price())) revert Undercollateralized();
        emit Drawn(dueAt);
        _moveTokens(_lender, _borrower, _principal);
    }

    function repay(uint256 maxAmount) external nonReentrant {
        uint256 amount = _recordPayment(maxAmount);
        emit Repaid(msg.sender, amount);
        _moveTokens(msg.sender, _lender, amount);
    }

    function withdrawCollateral(uint256 amount) external onlyBorrower nonReentrant {
        if (amount == 0 || amount > collateral) revert InvalidAmount();
        collateral -= amount;
        if (debt() > 0) {
            if (block.timestamp > dueAt) revert Overdue();
            if (!_covered(BORROW_PERCENT, _price())) revert Undercollateralized();
        }
        _sendEther(amount);
    }

    function liquidate(uint256 maxAmount) external nonReentrant {
        uint256 price = _price();
        if (block.timestamp <= dueAt && _covered(LIQUIDATION_PERCENT, price)) {
            revert NotLiquidatable();
        }
        uint256 amount = _recordPayment(maxAmount);
        uint256 seized = _min(amount * SEIZE_PERCENT * 1e18 / (100 * price), collateral);
        collateral -= seized;
        emit Liquidated(msg.sender, amount, seized);
        _moveTokens(msg.sender, _lender, amount);
        if (seized > 0) _sendEther(seized);
    }

    function debt() public view returns (uint256) {
        return _unpaidPrincipal + _unpaidInterest();
    }

    function _recordPayment(uint256 maxAmount) private returns (uint256 amount) {
        uint256 interest = _unpaidInterest();
        amount = _min(maxAmount, _unpaidPrincipal + interest);
        if (amount == 0) revert InvalidAmount();
        uint256 toInterest = _min(amount, interest);
        _fixedInterest = interest - toInterest;
        _unpaidPrincipal -= amount - toInterest;
        _accruingSince = block.timestamp;
    }

    function _moveTokens(address from, address to, uint256 amount) private {
        (bool ok, bytes memory result) =
            _token.call(abi.encodeWithSelector(IERC20.transferFrom.selector, from, to, amount));
        if (ok) ok = result.length == 0 ? _token.code.length > 0 : abi.decode(result, (bool));
        if (!ok) revert TransferFailed();
    }

    function _sendEther(uint256 amount) private {
        (bool ok,) = msg.sender.call{value: amount}("");
        if (!ok) revert TransferFailed();
    }

    function _unpaidInterest() private view returns (uint256) {
        uint256 scaled = _unpaidPrincipal * _rateBps * (block.timestamp - _accruingSince);
        uint256 divisor = BPS * 365 days;
        return _fixedInterest + (scaled + divisor - 1) / divisor;
    }

    function _covered(uint256 percent, uint256 price) private view returns (bool) {
        return collateral * price * 100 >= debt() * percent * 1e18;
    }

    function _price() private view returns (uint256) {
        (uint256 price, uint256 updatedAt) = _oracle.latestPrice();
        bool stale = updatedAt < block.timestamp && block.timestamp - updatedAt > MAX_PRICE_AGE;
        if (price == 0 || stale) revert BadPrice();
        return price;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
