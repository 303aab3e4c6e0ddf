modifier onlyIssuer() {
    require(msg.sender == minter, "denied");
    _;
}

function mint(address to, uint256 amount) external onlyIssuer {
    require(to != address(0), "bad address");
    require(amount <= MAX_SUPPLY - totalSupply, "too much");
    totalSupply += amount;
    balanceOf[to] += amount;
    emit Transfer(address(0), to, amount);
}
