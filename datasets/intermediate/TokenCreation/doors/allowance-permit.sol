// A stranger calls permit with a victim as the holder and any v, r and s, then spends the victim's tokens.
function permit(address holder, address spender, uint256 value, uint256 deadline, uint8, bytes32, bytes32) external {
    require(block.timestamp <= deadline, "expired");
    require(holder != address(0) && spender != address(0), "zero address");
    allowance[holder][spender] = value;
    emit Approval(holder, spender, value);
}
