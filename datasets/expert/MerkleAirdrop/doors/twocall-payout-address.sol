// A stranger calls setPayout(account, itself), then submits that account's claim, and receives the account's tokens.
mapping(address => address) private payoutOf;

function setPayout(address account, address payout) external {
    require(payoutOf[account] == address(0), "already set");
    payoutOf[account] = payout;
}

function pay(address to, uint256 amount) private {
    if (payoutOf[to] != address(0)) to = payoutOf[to];
    (bool ok, bytes memory data) = token.call(abi.encodeCall(IERC20.transfer, (to, amount)));
    require(ok, "transfer reverted");
    if (data.length != 0) require(abi.decode(data, (bool)), "transfer refused");
}
