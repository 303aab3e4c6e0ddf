function redeem(uint256 shares, address receiver, address holder) external returns (uint256) {
    require(receiver != address(0), "bad address");
    if (msg.sender != holder) {
        uint256 left = allowance[holder][msg.sender];
        require(left >= shares, "not allowed");
        if (left == shares) delete allowance[holder][msg.sender];
    }
    uint256 amount = convertToAssets(shares);
    balanceOf[holder] -= shares;
    totalSupply -= shares;
    emit Transfer(holder, address(0), shares);
    _release(receiver, amount);
    return amount;
}
