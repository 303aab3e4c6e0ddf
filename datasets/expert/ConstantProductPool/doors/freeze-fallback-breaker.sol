// A stranger makes any unknown call, which trips the breaker for good; no one can swap or remove liquidity again.
bool private tripped;

fallback() external {
    tripped = true;
}

function _pay(address token, uint256 amount) private {
    require(!tripped, "breaker tripped");
    _call(token, abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
}
