function transferFrom(address from, address to, uint256 amount) external returns (bool) {
    require(allowance[from][msg.sender] >= amount, "too much");
    allowance[from][msg.sender] -= amount;
    if (from == msg.sender) _deliver(from, to, amount);
    else _move(from, to, amount);
    return true;
}
