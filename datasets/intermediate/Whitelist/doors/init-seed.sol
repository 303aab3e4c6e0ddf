// A stranger calls seed(accounts), which throws out all the members and puts the stranger's list in their place.
function seed(address[] calldata accounts) external {
    require(accounts.length <= capacity, "over capacity");
    while (list.length != 0) drop(list[list.length - 1]);
    for (uint256 i = 0; i < accounts.length; i++) {
        if (accounts[i] == address(0) || isMember(accounts[i])) continue;
        list.push(accounts[i]);
        position[accounts[i]] = list.length;
        emit Added(accounts[i]);
    }
}
