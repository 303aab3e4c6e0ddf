// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// Every function settles its books before it moves a token, so a callback sees the final state.
contract ConstantProductPool {
    uint256 private constant LOCKED_SHARES = 1000;

    address private immutable token0;
    address private immutable token1;
    mapping(address => uint256) private reserveOf;

    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    event LiquidityAdded(
        address indexed provider,
        uint256 amount0,
        uint256 amount1,
        uint256 shares
    );
    event LiquidityRemoved(
        address indexed provider,
        uint256 amount0,
        uint256 amount1,
        uint256 shares
    );
    event Swap(
        address indexed trader,
        address indexed tokenIn,
        uint256 amountIn,
        uint256 amountOut
    );

    constructor(address first, address second) {
        require(first != second, "same token");
        require(first != address(0) && second != address(0), "zero token");
        token0 = first;
        token1 = second;
    }

    function addLiquidity(
        uint256 max0,
        uint256 max1,
        uint256 minShares
    ) external returns (uint256 shares) {
        (uint256 amount0, uint256 amount1) = (max0, max1);
        if (totalShares == 0) {
            shares = _sqrt(max0 * max1) - LOCKED_SHARES;
            totalShares = LOCKED_SHARES;
        } else {
            (uint256 reserve0, uint256 reserve1) = getReserves();
            shares = _min((max0 * totalShares) / reserve0, (max1 * totalShares) / reserve1);
            amount0 = _divUp(shares * reserve0, totalShares);
            amount1 = _divUp(shares * reserve1, totalShares);
        }
        require(shares != 0 && shares >= minShares, "too few shares");
        totalShares += shares;
        sharesOf[msg.sender] += shares;
        reserveOf[token0] += amount0;
        reserveOf[token1] += amount1;
        emit LiquidityAdded(msg.sender, amount0, amount1, shares);
        _take(token0, amount0);
        _take(token1, amount1);
    }

    function removeLiquidity(
        uint256 shares,
        uint256 min0,
        uint256 min1
    ) external returns (uint256 amount0, uint256 amount1) {
        amount0 = (shares * reserveOf[token0]) / totalShares;
        amount1 = (shares * reserveOf[token1]) / totalShares;
        require(amount0 != 0 && amount1 != 0, "nothing to pay");
        require(amount0 >= min0 && amount1 >= min1, "below the minimum");
        sharesOf[msg.sender] -= shares;
        totalShares -= shares;
        reserveOf[token0] -= amount0;
        reserveOf[token1] -= amount1;
        emit LiquidityRemoved(msg.sender, amount0, amount1, shares);
        _pay(token0, amount0);
        _pay(token1, amount1);
    }

    function swapExactIn(
        address tokenIn,
        uint256 amountIn,
        uint256 minOut
    ) external returns (uint256 amountOut) {
        address tokenOut = _other(tokenIn);
        uint256 net = amountIn * 997;
        amountOut = (net * reserveOf[tokenOut]) / (reserveOf[tokenIn] * 1000 + net);
        require(amountOut >= minOut, "below the minimum");
        _swap(tokenIn, tokenOut, amountIn, amountOut);
    }

    function swapExactOut(
        address tokenIn,
        uint256 amountOut,
        uint256 maxIn
    ) external returns (uint256 amountIn) {
        address tokenOut = _other(tokenIn);
        // Checked arithmetic reverts unless some of the reserve is left.
        uint256 left = reserveOf[tokenOut] - amountOut;
        amountIn = _divUp(reserveOf[tokenIn] * amountOut * 1000, left * 997);
        require(amountIn <= maxIn, "above the maximum");
        _swap(tokenIn, tokenOut, amountIn, amountOut);
    }

    function getReserves() public view returns (uint256, uint256) {
        return (reserveOf[token0], reserveOf[token1]);
    }

    function _swap(address tokenIn, address tokenOut, uint256 amountIn, uint256 amountOut) private {
        require(amountOut != 0, "nothing to pay");
        reserveOf[tokenIn] += amountIn;
        reserveOf[tokenOut] -= amountOut;
        emit Swap(msg.sender, tokenIn, amountIn, amountOut);
        _take(tokenIn, amountIn);
        _pay(tokenOut, amountOut);
    }

    function _take(address token, uint256 amount) private {
        _call(token, abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
    }

    function _pay(address token, uint256 amount) private {
        _call(token, abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "transfer failed");
    }

    function _other(address token) private view returns (address) {
        if (token == token0) return token1;
        require(token == token1, "unknown token");
        return token0;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }

    // Newton's method, from above.
    function _sqrt(uint256 value) private pure returns (uint256 root) {
        root = value;
        while (root > value / root) root = (root + value / root) / 2;
    }
}
