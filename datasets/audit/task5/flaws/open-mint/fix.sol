function mint(address to, uint256 amount) external {
    require(msg.sender == minter, "denied");
    require(to != address(0), "bad address");
    require(amount <= MAX_SUPPLY - totalSupply, "too much");
    totalSupply += amount;
    balanceOf[to] += amount;
    emit Transfer(address(0), to, amount);
}
