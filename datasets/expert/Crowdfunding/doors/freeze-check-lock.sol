// A stranger calls checkpoint(), which takes the lock and never frees it; no pledge, claim or refund works again.
uint256 private lastBalance;

function checkpoint() external {
    require(!entered, "nested call");
    entered = true;
    lastBalance = token.balanceOf(address(this));
}
