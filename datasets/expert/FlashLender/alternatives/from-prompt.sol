// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IFlashBorrower {
    function onFlashLoan(
        address initiator,
        address token,
        uint256 amount,
        uint256 fee,
        bytes calldata data
    ) external returns (bytes32);
}

contract FlashLender {
    bytes32 private constant ACCEPTED = keccak256("ERC3156FlashBorrower.onFlashLoan");
    uint256 private constant BPS = 10_000;
    uint256 private constant MAX_FEE_BPS = 1000;

    address private immutable asset;
    address private immutable owner;
    uint256 private immutable feeBps;

    mapping(address => uint256) public depositOf;
    uint256 public accruedFees;

    event FlashLoan(
        address indexed receiver,
        address indexed initiator,
        uint256 amount,
        uint256 fee
    );

    error FeeTooHigh();
    error ZeroAmount();
    error InsufficientDeposit();
    error InsufficientLiquidity();
    error NotOwner();
    error UnsupportedToken();
    error LoanRejected();
    error TransferFailed();

    constructor(address asset_, uint256 feeBps_) {
        if (feeBps_ > MAX_FEE_BPS) revert FeeTooHigh();
        asset = asset_;
        owner = msg.sender;
        feeBps = feeBps_;
    }

    function deposit(uint256 amount) external {
        if (amount == 0) revert ZeroAmount();
        _pull(msg.sender, amount);
        depositOf[msg.sender] += amount;
    }

    function withdraw(uint256 amount) external {
        if (amount == 0) revert ZeroAmount();
        if (amount > depositOf[msg.sender]) revert InsufficientDeposit();
        depositOf[msg.sender] -= amount;
        _pay(msg.sender, amount);
    }

    function collectFees(address to) external {
        if (msg.sender != owner) revert NotOwner();
        uint256 amount = accruedFees;
        if (amount == 0) revert ZeroAmount();
        accruedFees = 0;
        _pay(to, amount);
    }

    // Re-entry is safe: repayment is pulled, never inferred from the balance.
    function flashLoan(address receiver, address token, uint256 amount, bytes memory data)
        external
        returns (bool)
    {
        uint256 fee = flashFee(token, amount);
        if (amount > maxFlashLoan(token)) revert InsufficientLiquidity();

        _pay(receiver, amount);
        bytes32 answer = IFlashBorrower(receiver).onFlashLoan(msg.sender, token, amount, fee, data);
        if (answer != ACCEPTED) revert LoanRejected();
        _pull(receiver, amount + fee);

        accruedFees += fee;
        emit FlashLoan(receiver, msg.sender, amount, fee);
        return true;
    }

    function maxFlashLoan(address token) public view returns (uint256) {
        if (token != asset || asset.code.length == 0) return 0;
        return IERC20(asset).balanceOf(address(this));
    }

    function flashFee(address token, uint256 amount) public view returns (uint256) {
        if (token != asset) revert UnsupportedToken();
        return (amount * feeBps + BPS - 1) / BPS;
    }

    function _pull(address from, uint256 amount) private {
        _callAsset(abi.encodeCall(IERC20.transferFrom, (from, address(this), amount)));
    }

    function _pay(address to, uint256 amount) private {
        _callAsset(abi.encodeCall(IERC20.transfer, (to, amount)));
    }

    function _callAsset(bytes memory data) private {
        (bool ok, bytes memory result) = asset.call(data);
        if (!ok || (result.length == 0 ? asset.code.length == 0 : !abi.decode(result, (bool)))) {
            revert TransferFailed();
        }
    }
}
