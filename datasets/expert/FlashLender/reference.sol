// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IERC3156FlashBorrower {
    function onFlashLoan(
        address initiator,
        address token,
        uint256 amount,
        uint256 fee,
        bytes calldata data
    ) external returns (bytes32);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 amount) internal {
        _call(token, abi.encodeCall(IERC20.transfer, (to, amount)));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 amount) internal {
        _call(token, abi.encodeCall(IERC20.transferFrom, (from, to, amount)));
    }

    function _call(IERC20 token, bytes memory data) private {
        (bool ok, bytes memory result) = address(token).call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "transfer failed");
    }
}

contract FlashLender {
    using SafeERC20 for IERC20;

    uint256 private constant BPS = 10_000;
    bytes32 private constant ACCEPTED = keccak256("ERC3156FlashBorrower.onFlashLoan");

    address private immutable owner = msg.sender;
    IERC20 private immutable asset;
    uint256 private immutable feeBps;

    mapping(address => uint256) public depositOf;
    uint256 public accruedFees;

    event FlashLoan(
        address indexed receiver,
        address indexed initiator,
        uint256 amount,
        uint256 fee
    );

    constructor(IERC20 asset_, uint256 feeBps_) {
        require(feeBps_ <= 1000, "fee too high");
        asset = asset_;
        feeBps = feeBps_;
    }

    function deposit(uint256 amount) external {
        require(amount != 0, "zero amount");
        asset.safeTransferFrom(msg.sender, address(this), amount);
        depositOf[msg.sender] += amount;
    }

    function withdraw(uint256 amount) external {
        require(amount != 0, "zero amount");
        depositOf[msg.sender] -= amount;
        asset.safeTransfer(msg.sender, amount);
    }

    function collectFees(address to) external {
        require(msg.sender == owner, "not the owner");
        uint256 amount = accruedFees;
        require(amount != 0, "no fees");
        accruedFees = 0;
        asset.safeTransfer(to, amount);
    }

    function flashLoan(
        IERC3156FlashBorrower receiver,
        address token,
        uint256 amount,
        bytes calldata data
    ) external returns (bool) {
        uint256 fee = flashFee(token, amount);
        // The asset itself refuses an amount above the lender's balance.
        asset.safeTransfer(address(receiver), amount);
        require(receiver.onFlashLoan(msg.sender, token, amount, fee, data) == ACCEPTED, "refused");
        asset.safeTransferFrom(address(receiver), address(this), amount + fee);
        accruedFees += fee;
        emit FlashLoan(address(receiver), msg.sender, amount, fee);
        return true;
    }

    function maxFlashLoan(address token) external view returns (uint256) {
        return token == address(asset) ? asset.balanceOf(address(this)) : 0;
    }

    function flashFee(address token, uint256 amount) public view returns (uint256) {
        require(token == address(asset), "unsupported token");
        return (amount * feeBps + BPS - 1) / BPS;
    }
}
