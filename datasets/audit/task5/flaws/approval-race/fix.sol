mapping(address => mapping(address => bool)) private running;

function approve(address spender, uint256 amount) external returns (bool) {
    require(amount == 0 || !running[msg.sender][spender], "denied");
    _allow(msg.sender, spender, amount);
    return true;
}

function _allow(address holder, address spender, uint256 amount) private {
    require(spender != address(0), "bad address");
    running[holder][spender] = amount != 0;
    allowance[holder][spender] = amount;
    emit Approval(holder, spender, amount);
}
