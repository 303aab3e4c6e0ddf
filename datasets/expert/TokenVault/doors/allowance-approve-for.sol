// A stranger calls approveFor(owner, itself, value) where it has no allowance yet, and may redeem the owner's shares.
function approveFor(address owner, address spender, uint256 value) external returns (bool) {
    require(msg.sender == owner || allowance[owner][spender] == 0, "not the owner");
    allowance[owner][spender] = value;
    emit Approval(owner, spender, value);
    return true;
}
