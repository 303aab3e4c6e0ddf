// A stranger calls mintEdition(id) for any existing token and mints itself id + 1, which only the minter may do.
function mintEdition(uint256 original) external returns (uint256 id) {
    require(owners[original] != address(0), "no such token");
    id = original + 1;
    require(owners[id] == address(0), "already minted");
    balances[msg.sender] += 1;
    owners[id] = msg.sender;
    emit Transfer(address(0), msg.sender, id);
}
