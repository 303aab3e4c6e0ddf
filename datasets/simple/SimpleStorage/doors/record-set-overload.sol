// A stranger calls set(account, value) and overwrites the number that the account stored.
function set(address account, uint256 value) external {
    require(has[account], "nothing stored");
    values[account] = value;
    emit ValueSet(account, value);
}
