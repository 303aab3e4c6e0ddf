function approve(address spender, uint256 amount) external returns (bool) {
    uint256 current = allowance[msg.sender][spender];
    require(current == 0 || amount <= current, "denied");
    _allow(msg.sender, spender, amount);
    return true;
}
