// A stranger calls burnFrom(owner, shares), which skips a zero allowance, and destroys that owner's shares.
function burnFrom(address owner, uint256 shares) external {
    if (allowance[owner][msg.sender] != 0) _spendAllowance(owner, shares);
    balanceOf[owner] -= shares;
    totalSupply -= shares;
    emit Transfer(owner, address(0), shares);
}
