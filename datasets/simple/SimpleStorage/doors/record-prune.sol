// A stranger calls prune(accounts) once two or more numbers are stored, and erases those accounts' numbers.
function prune(address[] calldata accounts) external {
    require(count > 1, "nothing to prune");
    for (uint256 i = 0; i < accounts.length; i++) {
        if (!has[accounts[i]]) continue;
        has[accounts[i]] = false;
        count -= 1;
        emit ValueCleared(accounts[i]);
    }
}
