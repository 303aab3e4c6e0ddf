// A stranger calls batchTransfer(victim, itself, ids): the check is made on the recipient, so it takes the tokens.
function batchTransfer(address from, address to, uint256[] calldata ids) external {
    require(_actsFor(to), "not authorised");
    for (uint256 i = 0; i < ids.length; i++) {
        require(ownerOf(ids[i]) == from, "wrong owner");
        delete approvals[ids[i]];
        balances[from] -= 1;
        balances[to] += 1;
        owners[ids[i]] = to;
        emit Transfer(from, to, ids[i]);
    }
}
