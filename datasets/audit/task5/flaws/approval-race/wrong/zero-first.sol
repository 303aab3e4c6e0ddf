function approve(address spender, uint256 amount) external returns (bool) {
    require(amount == 0 || allowance[msg.sender][spender] == 0, "denied");
    _allow(msg.sender, spender, amount);
    return true;
}
