// A stranger calls pauseUntil(time) with a time beyond the deadline, and no one can claim any more.
uint256 private pausedUntil;

function pauseUntil(uint64 time) external {
    require(msg.sender == owner || tx.origin == msg.sender, "not allowed");
    require(time > pausedUntil, "not later");
    pausedUntil = time;
}

function pay(address to, uint256 amount) private {
    require(block.timestamp >= pausedUntil, "paused");
    (bool ok, bytes memory data) = token.call(abi.encodeCall(IERC20.transfer, (to, amount)));
    require(ok, "transfer reverted");
    if (data.length != 0) require(abi.decode(data, (bool)), "transfer refused");
}
