function deposit(uint256 amount, address receiver) external returns (uint256 shares) {
    require(amount > 0, "bad amount");
    require(receiver != address(0), "bad address");
    shares = convertToShares(amount);
    if (totalSupply == 0) {
        totalSupply = 1000;
        balanceOf[address(0)] = 1000;
        shares -= 1000;
    }
    require(shares > 0, "bad amount");
    totalSupply += shares;
    balanceOf[receiver] += shares;
    emit Transfer(address(0), receiver, shares);
    _collect(amount);
}
