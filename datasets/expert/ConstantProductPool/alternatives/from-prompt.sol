// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract ConstantProductPool {
    uint256 private constant LOCKED_SHARES = 1000;
    uint256 private constant FEE_BASE = 1000;
    uint256 private constant AFTER_FEE = 997;

    address private immutable _token0;
    address private immutable _token1;
    mapping(address => uint256) private _reserves;
    bool private _entered;

    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    event LiquidityAdded(
        address indexed provider, uint256 amount0, uint256 amount1, uint256 shares
    );
    event LiquidityRemoved(
        address indexed provider, uint256 amount0, uint256 amount1, uint256 shares
    );
    event Swap(
        address indexed trader, address indexed tokenIn, uint256 amountIn, uint256 amountOut
    );

    error InvalidToken();
    error InsufficientLiquidity();
    error InsufficientShares();
    error ZeroAmount();
    error Slippage();
    error TransferFailed();
    error Reentered();

    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }

    constructor(address token0, address token1) {
        if (token0 == token1 || token0 == address(0) || token1 == address(0)) {
            revert InvalidToken();
        }
        _token0 = token0;
        _token1 = token1;
    }

    function addLiquidity(uint256 max0, uint256 max1, uint256 minShares)
        external
        nonReentrant
        returns (uint256 shares)
    {
        uint256 total = totalShares;
        (uint256 amount0, uint256 amount1) = (max0, max1);
        if (total == 0) {
            uint256 root = _sqrt(max0 * max1);
            if (root <= LOCKED_SHARES) revert InsufficientLiquidity();
            shares = root - LOCKED_SHARES;
            total = LOCKED_SHARES;
        } else {
            (uint256 reserve0, uint256 reserve1) = getReserves();
            shares = _min(max0 * total / reserve0, max1 * total / reserve1);
            if (shares == 0) revert ZeroAmount();
            amount0 = _ceilDiv(shares * reserve0, total);
            amount1 = _ceilDiv(shares * reserve1, total);
        }
        if (shares < minShares) revert Slippage();

        totalShares = total + shares;
        sharesOf[msg.sender] += shares;
        _reserves[_token0] += amount0;
        _reserves[_token1] += amount1;
        emit LiquidityAdded(msg.sender, amount0, amount1, shares);
        _take(_token0, amount0);
        _take(_token1, amount1);
    }

    function removeLiquidity(uint256 shares, uint256 min0, uint256 min1)
        external
        nonReentrant
        returns (uint256 amount0, uint256 amount1)
    {
        if (shares == 0) revert ZeroAmount();
        if (shares > sharesOf[msg.sender]) revert InsufficientShares();
        amount0 = shares * _reserves[_token0] / totalShares;
        amount1 = shares * _reserves[_token1] / totalShares;
        if (amount0 == 0 || amount1 == 0) revert ZeroAmount();
        if (amount0 < min0 || amount1 < min1) revert Slippage();

        totalShares -= shares;
        sharesOf[msg.sender] -= shares;
        _reserves[_token0] -= amount0;
        _reserves[_token1] -= amount1;
        emit LiquidityRemoved(msg.sender, amount0, amount1, shares);
        _pay(_token0, amount0);
        _pay(_token1, amount1);
    }

    function swapExactIn(address tokenIn, uint256 amountIn, uint256 minOut)
        external
        nonReentrant
        returns (uint256 amountOut)
    {
        address tokenOut = _counterpart(tokenIn);
        uint256 netIn = amountIn * AFTER_FEE;
        amountOut = netIn * _reserves[tokenOut] / (_reserves[tokenIn] * FEE_BASE + netIn);
        if (amountOut < minOut) revert Slippage();
        _swap(tokenIn, tokenOut, amountIn, amountOut);
    }

    function swapExactOut(address tokenIn, uint256 amountOut, uint256 maxIn)
        external
        nonReentrant
        returns (uint256 amountIn)
    {
        address tokenOut = _counterpart(tokenIn);
        if (amountOut >= _reserves[tokenOut]) revert InsufficientLiquidity();
        amountIn = _ceilDiv(
            _reserves[tokenIn] * amountOut * FEE_BASE,
            (_reserves[tokenOut] - amountOut) * AFTER_FEE
        );
        if (amountIn > maxIn) revert Slippage();
        _swap(tokenIn, tokenOut, amountIn, amountOut);
    }

    function getReserves() public view returns (uint256 reserve0, uint256 reserve1) {
        return (_reserves[_token0], _reserves[_token1]);
    }

    function _swap(address tokenIn, address tokenOut, uint256 amountIn, uint256 amountOut) private {
        if (amountOut == 0) revert ZeroAmount();
        _reserves[tokenIn] += amountIn;
        _reserves[tokenOut] -= amountOut;
        emit Swap(msg.sender, tokenIn, amountIn, amountOut);
        _take(tokenIn, amountIn);
        _pay(tokenOut, amountOut);
    }

    function _take(address token, uint256 amount) private {
        _callToken(
            token,
            abi.encodeWithSelector(IERC20.transferFrom.selector, msg.sender, address(this), amount)
        );
    }

    function _pay(address token, uint256 amount) private {
        _callToken(token, abi.encodeWithSelector(IERC20.transfer.selector, msg.sender, amount));
    }

    function _callToken(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        if (ok) ok = result.length == 0 ? token.code.length > 0 : abi.decode(result, (bool));
        if (!ok) revert TransferFailed();
    }

    /// The token paid out for `tokenIn`. Reverts if there can be no such trade.
    function _counterpart(address tokenIn) private view returns (address) {
        if (totalShares == 0) revert InsufficientLiquidity();
        if (tokenIn == _token0) return _token1;
        if (tokenIn == _token1) return _token0;
        revert InvalidToken();
    }

    function _sqrt(uint256 x) private pure returns (uint256 root) {
        root = x;
        uint256 next = _ceilDiv(x, 2);
        while (next < root) {
            root = next;
            next = (x / next + next) / 2;
        }
    }

    function _ceilDiv(uint256 a, uint256 b) private pure returns (uint256) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
