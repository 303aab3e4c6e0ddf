// A stranger calls removeMany(members), which lacks the owner check, and ends their memberships.
function removeMany(address[] calldata accounts) external {
    for (uint256 i = 0; i < accounts.length; i++) {
        if (isMember(accounts[i])) drop(accounts[i]);
    }
}
