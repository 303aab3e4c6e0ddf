// A stranger calls transferLocked(victim, 0, far future), which locks the victim's whole balance against transfers.
mapping(address => uint256) private lockedUntil;

function transferLocked(address to, uint256 amount, uint256 until) external {
    move(msg.sender, to, amount);
    if (until > lockedUntil[to]) lockedUntil[to] = until;
}

function move(address from, address to, uint256 amount) private {
    require(to != address(0), "zero recipient");
    require(block.timestamp >= lockedUntil[from], "tokens are locked");
    balanceOf[from] -= amount;
    balanceOf[to] += amount;
    emit Transfer(from, to, amount);
}
