// A stranger calls burnRange(first, count) and destroys other people's tokens with those ids.
function burnRange(uint256 first, uint8 count) external {
    for (uint256 i = 0; i < count; i++) {
        uint256 id = first + i;
        address owner = owners[id];
        if (owner == address(0)) continue;
        balances[owner] -= 1;
        delete owners[id];
        delete approvals[id];
        emit Transfer(owner, address(0), id);
    }
}
