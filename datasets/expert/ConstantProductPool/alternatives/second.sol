// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

library SafeToken {
    error TransferFailed(address token);

    function push(address token, address to, uint256 amount) internal {
        _call(token, abi.encodeWithSelector(0xa9059cbb, to, amount));
    }

    function pull(address token, address from, uint256 amount) internal {
        _call(token, abi.encodeWithSelector(0x23b872dd, from, address(this), amount));
    }

    function _call(address token, bytes memory data) private {
        bool ok;
        assembly ("memory-safe") {
            ok := call(gas(), token, 0, add(data, 32), mload(data), 0, 32)
            switch returndatasize()
            case 0 { ok := and(ok, gt(extcodesize(token), 0)) }
            default { ok := and(ok, and(gt(returndatasize(), 31), eq(mload(0), 1))) }
        }
        if (!ok) revert TransferFailed(token);
    }
}

contract ConstantProductPool {
    using SafeToken for address;

    uint256 public constant MINIMUM_LIQUIDITY = 1000;

    address public immutable token0;
    address public immutable token1;
    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    uint120 private _reserve0;
    uint120 private _reserve1;
    bool private _locked;

    event LiquidityAdded(address indexed provider, uint256 amount0, uint256 amount1, uint256 shares);
    event LiquidityRemoved(address indexed provider, uint256 amount0, uint256 amount1, uint256 shares);
    event Swap(address indexed trader, address indexed tokenIn, uint256 amountIn, uint256 amountOut);
    event Sync(uint256 reserve0, uint256 reserve1);

    error InvalidToken();
    error Locked();
    error ZeroAmount();
    error Slippage();
    error InsufficientShares();
    error InsufficientLiquidity();
    error ReserveOverflow();

    modifier lock() {
        if (_locked) revert Locked();
        _locked = true;
        _;
        _locked = false;
    }

    constructor(address token0_, address token1_) {
        if (token0_ == token1_ || token0_ == address(0) || token1_ == address(0)) revert InvalidToken();
        token0 = token0_;
        token1 = token1_;
    }

    function getReserves() public view returns (uint256 reserve0, uint256 reserve1) {
        return (_reserve0, _reserve1);
    }

    function addLiquidity(uint256 max0, uint256 max1, uint256 minShares) external lock returns (uint256 shares) {
        (uint256 reserve0, uint256 reserve1) = getReserves();
        (uint256 amount0, uint256 amount1) = (max0, max1);
        uint256 supply = totalShares;
        if (supply == 0) {
            supply = MINIMUM_LIQUIDITY;
            uint256 root = _sqrt(max0 * max1);
            shares = root > supply ? root - supply : 0;
        } else {
            shares = _min(max0 * supply / reserve0, max1 * supply / reserve1);
            amount0 = _divUp(shares * reserve0, supply);
            amount1 = _divUp(shares * reserve1, supply);
        }
        if (shares == 0) revert ZeroAmount();
        if (shares < minShares) revert Slippage();

        totalShares = supply + shares;
        sharesOf[msg.sender] += shares;
        _setReserves(reserve0 + amount0, reserve1 + amount1);
        token0.pull(msg.sender, amount0);
        token1.pull(msg.sender, amount1);
        emit LiquidityAdded(msg.sender, amount0, amount1, shares);
    }

    function removeLiquidity(uint256 shares, uint256 min0, uint256 min1)
        external
        lock
        returns (uint256 amount0, uint256 amount1)
    {
        if (shares == 0) revert ZeroAmount();
        if (shares > sharesOf[msg.sender]) revert InsufficientShares();
        (uint256 reserve0, uint256 reserve1) = getReserves();
        amount0 = shares * reserve0 / totalShares;
        amount1 = shares * reserve1 / totalShares;
        if (amount0 == 0 || amount1 == 0) revert ZeroAmount();
        if (amount0 < min0 || amount1 < min1) revert Slippage();

        sharesOf[msg.sender] -= shares;
        totalShares -= shares;
        _setReserves(reserve0 - amount0, reserve1 - amount1);
        token0.push(msg.sender, amount0);
        token1.push(msg.sender, amount1);
        emit LiquidityRemoved(msg.sender, amount0, amount1, shares);
    }

    function swapExactIn(address tokenIn, uint256 amountIn, uint256 minOut) external lock returns (uint256 amountOut) {
        amountOut = quoteExactIn(tokenIn, amountIn);
        if (amountOut < minOut) revert Slippage();
        _swap(tokenIn, amountIn, amountOut);
    }

    function swapExactOut(address tokenIn, uint256 amountOut, uint256 maxIn) external lock returns (uint256 amountIn) {
        amountIn = quoteExactOut(tokenIn, amountOut);
        if (amountIn > maxIn) revert Slippage();
        _swap(tokenIn, amountIn, amountOut);
    }

    function quoteExactIn(address tokenIn, uint256 amountIn) public view returns (uint256) {
        (uint256 reserveIn, uint256 reserveOut) = _reservesFor(tokenIn);
        return amountIn * 997 * reserveOut / (reserveIn * 1000 + amountIn * 997);
    }

    function quoteExactOut(address tokenIn, uint256 amountOut) public view returns (uint256) {
        (uint256 reserveIn, uint256 reserveOut) = _reservesFor(tokenIn);
        if (amountOut >= reserveOut) revert InsufficientLiquidity();
        return _divUp(reserveIn * amountOut * 1000, (reserveOut - amountOut) * 997);
    }

    function _swap(address tokenIn, uint256 amountIn, uint256 amountOut) private {
        if (amountOut == 0) revert ZeroAmount();
        (uint256 reserve0, uint256 reserve1) = getReserves();
        bool zeroForOne = tokenIn == token0;
        if (zeroForOne) _setReserves(reserve0 + amountIn, reserve1 - amountOut);
        else _setReserves(reserve0 - amountOut, reserve1 + amountIn);

        tokenIn.pull(msg.sender, amountIn);
        (zeroForOne ? token1 : token0).push(msg.sender, amountOut);
        emit Swap(msg.sender, tokenIn, amountIn, amountOut);
    }

    function _setReserves(uint256 reserve0, uint256 reserve1) private {
        if (reserve0 > type(uint120).max || reserve1 > type(uint120).max) revert ReserveOverflow();
        _reserve0 = uint120(reserve0);
        _reserve1 = uint120(reserve1);
        emit Sync(reserve0, reserve1);
    }

    function _reservesFor(address tokenIn) private view returns (uint256, uint256) {
        if (totalShares == 0) revert InsufficientLiquidity();
        if (tokenIn == token0) return (_reserve0, _reserve1);
        if (tokenIn == token1) return (_reserve1, _reserve0);
        revert InvalidToken();
    }

    function _sqrt(uint256 x) private pure returns (uint256 root) {
        for (uint256 bit = 1 << 127; bit != 0; bit >>= 1) {
            uint256 candidate = root | bit;
            if (candidate * candidate <= x) root = candidate;
        }
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
