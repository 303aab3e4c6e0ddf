function deposit(uint256 amount, address receiver) external returns (uint256 shares) {
    require(amount > 0, "bad amount");
    require(receiver != address(0), "bad address");
    shares = convertToShares(amount);
    require(shares > 0, "bad amount");
    require(totalSupply > 0 || amount >= 1e18, "bad amount");
    totalSupply += shares;
    balanceOf[receiver] += shares;
    emit Transfer(address(0), receiver, shares);
    _collect(amount);
}
