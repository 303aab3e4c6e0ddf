// A stranger calls increaseAllowance(holder, value), whose keys are swapped, and may spend that holder's tokens.
function increaseAllowance(address spender, uint256 added) external returns (bool) {
    _approve(spender, msg.sender, allowance[spender][msg.sender] + added);
    return true;
}
