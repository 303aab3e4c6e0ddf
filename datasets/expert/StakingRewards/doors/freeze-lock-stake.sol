// A stranger calls lockFor(staker, time) with a far time, and that staker can neither withdraw nor claim.
mapping(address => uint256) private lockedUntil;

function lockFor(address account, uint40 time) external {
    require(time > lockedUntil[account], "not later");
    lockedUntil[account] = time;
}

function pay(address token, uint256 amount) private {
    require(block.timestamp >= lockedUntil[msg.sender], "locked");
    callToken(token, abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
}
