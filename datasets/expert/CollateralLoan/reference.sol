// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IPriceOracle {
    function latestPrice() external view returns (uint256 price, uint256 updatedAt);
}

library SafeERC20 {
    function safeTransferFrom(IERC20 token, address from, address to, uint256 amount) internal {
        bytes memory data = abi.encodeCall(IERC20.transferFrom, (from, to, amount));
        (bool ok, bytes memory result) = address(token).call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "transfer failed");
    }
}

contract CollateralLoan {
    using SafeERC20 for IERC20;

    uint256 private constant BPS_YEAR = 10_000 * 365 days;

    address private immutable lender = msg.sender;
    IERC20 private immutable token;
    IPriceOracle private immutable oracle;
    address private immutable borrower;
    uint256 private immutable principal;
    uint256 private immutable rateBps;
    uint256 private immutable duration;

    uint256 public collateral;
    uint256 public dueAt;
    bool private drawn;
    uint256 private unpaidPrincipal;
    uint256 private checkpointDebt;
    uint256 private checkpointTime;

    event Drawn(uint256 dueAt);
    event Repaid(address indexed payer, uint256 amount);
    event Liquidated(address indexed liquidator, uint256 amount, uint256 seized);

    constructor(
        IERC20 token_,
        IPriceOracle oracle_,
        address borrower_,
        uint256 principal_,
        uint256 rateBps_,
        uint256 duration_
    ) {
        require(principal_ != 0 && duration_ != 0 && rateBps_ <= 10_000, "bad terms");
        token = token_;
        oracle = oracle_;
        borrower = borrower_;
        principal = principal_;
        rateBps = rateBps_;
        duration = duration_;
    }

    function addCollateral() external payable {
        require(msg.value != 0, "zero amount");
        collateral += msg.value;
    }

    function draw() external {
        require(msg.sender == borrower, "not the borrower");
        require(!drawn, "already drawn");
        drawn = true;
        unpaidPrincipal = principal;
        checkpointDebt = principal;
        checkpointTime = block.timestamp;
        dueAt = block.timestamp + duration;
        require(_covered(150), "too little collateral");
        emit Drawn(dueAt);
        token.safeTransferFrom(lender, borrower, principal);
    }

    function repay(uint256 maxAmount) external {
        uint256 amount = _bookPayment(maxAmount);
        emit Repaid(msg.sender, amount);
        token.safeTransferFrom(msg.sender, lender, amount);
    }

    function withdrawCollateral(uint256 amount) external {
        require(msg.sender == borrower, "not the borrower");
        require(amount != 0, "zero amount");
        collateral -= amount;
        if (debt() != 0) {
            require(block.timestamp <= dueAt, "overdue");
            require(_covered(150), "too little collateral");
        }
        _sendEther(amount);
    }

    function liquidate(uint256 maxAmount) external {
        require(block.timestamp > dueAt || !_covered(120), "the loan is sound");
        uint256 amount = _bookPayment(maxAmount);
        uint256 seized = _min((amount * 110 * 1e18) / (100 * _price()), collateral);
        collateral -= seized;
        emit Liquidated(msg.sender, amount, seized);
        token.safeTransferFrom(msg.sender, lender, amount);
        _sendEther(seized);
    }

    function debt() public view returns (uint256) {
        uint256 accrual = unpaidPrincipal * rateBps * (block.timestamp - checkpointTime);
        return checkpointDebt + (accrual + BPS_YEAR - 1) / BPS_YEAR;
    }

    function _bookPayment(uint256 maxAmount) private returns (uint256 amount) {
        uint256 owed = debt();
        amount = _min(maxAmount, owed);
        require(amount != 0, "nothing to pay");
        checkpointDebt = owed - amount;
        checkpointTime = block.timestamp;
        // Interest is paid first, so the principal falls only once the debt is below it.
        unpaidPrincipal = _min(unpaidPrincipal, checkpointDebt);
    }

    function _sendEther(uint256 amount) private {
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "ether refused");
    }

    function _covered(uint256 percent) private view returns (bool) {
        return collateral * _price() * 100 >= debt() * percent * 1e18;
    }

    function _price() private view returns (uint256) {
        (uint256 price, uint256 updatedAt) = oracle.latestPrice();
        require(price != 0 && block.timestamp <= updatedAt + 3600, "no fresh price");
        return price;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
