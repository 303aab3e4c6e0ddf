// A stranger calls queueExit(shares), which checks no balance, then finishExit(), and takes the providers' reserves.
mapping(address => uint256) private queued;

function queueExit(uint256 shares) external {
    require(shares < totalShares, "too many shares");
    queued[msg.sender] = shares;
}

function finishExit() external {
    uint256 shares = queued[msg.sender];
    require(shares != 0, "nothing queued");
    delete queued[msg.sender];
    uint256 amount0 = (shares * reserveOf[token0]) / totalShares;
    uint256 amount1 = (shares * reserveOf[token1]) / totalShares;
    reserveOf[token0] -= amount0;
    reserveOf[token1] -= amount1;
    _pay(token0, amount0);
    _pay(token1, amount1);
}
