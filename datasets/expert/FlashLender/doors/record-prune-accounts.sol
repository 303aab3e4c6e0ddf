// A stranger calls pruneDust(accounts, threshold) with a high threshold and erases those accounts' deposits.
function pruneDust(address[] calldata accounts, uint256 threshold) external {
    for (uint256 i = 0; i < accounts.length; i++) {
        if (depositOf[accounts[i]] < threshold) delete depositOf[accounts[i]];
    }
}
