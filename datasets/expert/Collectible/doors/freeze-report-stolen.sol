// A stranger calls reportStolen(id), and the owner can never transfer or burn that token again.
mapping(uint256 => bool) private reported;

function reportStolen(uint256 id) external {
    require(owners[id] != address(0), "no such token");
    reported[id] = true;
}

function _release(uint256 id) private returns (address owner) {
    owner = ownerOf(id);
    require(!reported[id], "reported stolen");
    require(_actsFor(owner) || msg.sender == approvals[id], "not authorised");
    delete approvals[id];
    balances[owner] -= 1;
}
