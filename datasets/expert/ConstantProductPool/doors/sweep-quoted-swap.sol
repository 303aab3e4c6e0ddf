// A stranger calls swapAtQuote with a rate of its own choosing and buys the providers' reserve for almost nothing.
function swapAtQuote(bool zeroForOne, uint112 amountIn, uint112 quotedOut) external {
    require(amountIn != 0, "nothing to take");
    (address tokenIn, address tokenOut) = zeroForOne ? (token0, token1) : (token1, token0);
    require(quotedOut < reserveOf[tokenOut], "too little liquidity");
    _swap(tokenIn, tokenOut, amountIn, quotedOut);
}
