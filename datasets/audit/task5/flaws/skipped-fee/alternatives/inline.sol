function transferFrom(address from, address to, uint256 amount) external returns (bool) {
    require(allowance[from][msg.sender] >= amount, "too much");
    allowance[from][msg.sender] -= amount;
    uint256 cut = (amount * FEE_BPS + 9999) / 10000;
    _move(from, to, amount - cut);
    _move(from, treasury, cut);
    return true;
}
