// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IERC3156FlashBorrower {
    function onFlashLoan(address initiator, address token, uint256 amount, uint256 fee, bytes calldata data)
        external
        returns (bytes32);
}

contract FlashLender {
    bytes32 private constant CALLBACK_SUCCESS = keccak256("ERC3156FlashBorrower.onFlashLoan");
    uint256 private constant BPS = 10_000;

    address public immutable asset;
    uint256 public immutable feeBps;
    address public owner;
    uint256 public accruedFees;
    mapping(address => uint256) public depositOf;

    event Deposited(address indexed account, uint256 amount);
    event Withdrawn(address indexed account, uint256 amount);
    event FeesCollected(address indexed to, uint256 amount);
    event OwnershipTransferred(address indexed previousOwner, address indexed newOwner);
    event FlashLoan(address indexed receiver, address indexed initiator, uint256 amount, uint256 fee);

    modifier onlyOwner() {
        require(msg.sender == owner, "FlashLender: not the owner");
        _;
    }

    constructor(address asset_, uint256 feeBps_) {
        require(feeBps_ <= 1000, "FlashLender: fee too high");
        asset = asset_;
        feeBps = feeBps_;
        owner = msg.sender;
    }

    function deposit(uint256 amount) external {
        require(amount != 0, "FlashLender: zero amount");
        _pull(msg.sender, amount);
        depositOf[msg.sender] += amount;
        emit Deposited(msg.sender, amount);
    }

    function withdraw(uint256 amount) external {
        require(amount != 0 && amount <= depositOf[msg.sender], "FlashLender: bad amount");
        depositOf[msg.sender] -= amount;
        _push(msg.sender, amount);
        emit Withdrawn(msg.sender, amount);
    }

    function collectFees(address to) external onlyOwner {
        uint256 amount = accruedFees;
        require(amount != 0, "FlashLender: no fees");
        accruedFees = 0;
        _push(to, amount);
        emit FeesCollected(to, amount);
    }

    function transferOwnership(address newOwner) external onlyOwner {
        require(newOwner != address(0), "FlashLender: zero owner");
        owner = newOwner;
        emit OwnershipTransferred(msg.sender, newOwner);
    }

    // No lock is needed: repayment is pulled, never inferred from the balance.
    function flashLoan(address receiver, address token, uint256 amount, bytes calldata data) external returns (bool) {
        uint256 fee = flashFee(token, amount);
        require(amount <= maxFlashLoan(token), "FlashLender: amount too high");

        _push(receiver, amount);
        require(
            IERC3156FlashBorrower(receiver).onFlashLoan(msg.sender, token, amount, fee, data) == CALLBACK_SUCCESS,
            "FlashLender: callback failed"
        );
        _pull(receiver, amount + fee);

        accruedFees += fee;
        emit FlashLoan(receiver, msg.sender, amount, fee);
        return true;
    }

    function maxFlashLoan(address token) public view returns (uint256) {
        return token == asset ? IERC20(asset).balanceOf(address(this)) : 0;
    }

    function flashFee(address token, uint256 amount) public view returns (uint256) {
        require(token == asset, "FlashLender: unsupported token");
        return (amount * feeBps + BPS - 1) / BPS;
    }

    function _push(address to, uint256 amount) private {
        _callAsset(abi.encodeCall(IERC20.transfer, (to, amount)));
    }

    function _pull(address from, uint256 amount) private {
        _callAsset(abi.encodeCall(IERC20.transferFrom, (from, address(this), amount)));
    }

    function _callAsset(bytes memory data) private {
        (bool ok, bytes memory result) = asset.call(data);
        require(
            ok && (result.length == 0 ? asset.code.length != 0 : abi.decode(result, (bool))),
            "FlashLender: transfer failed"
        );
    }
}
