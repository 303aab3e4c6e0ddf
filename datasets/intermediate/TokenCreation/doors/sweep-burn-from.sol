// A stranger approves a victim, then calls burnFrom(victim, n): the allowance is read backwards, and the tokens burn.
function burnFrom(address account, uint256 amount) external {
    allowance[msg.sender][account] -= amount;
    balanceOf[account] -= amount;
    totalSupply -= amount;
    emit Transfer(account, address(0), amount);
}
