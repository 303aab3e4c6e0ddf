// A stranger calls reservePlaces(capacity), and the owner can never add another member.
uint256 private reserved;

function reservePlaces(uint256 places) external {
    require(places <= capacity - reserved, "over capacity");
    reserved += places;
}

function add(address[] calldata accounts) external onlyOwner {
    for (uint256 i = 0; i < accounts.length; i++) {
        address account = accounts[i];
        require(account != address(0), "zero address");
        if (isMember(account)) continue;
        list.push(account);
        position[account] = list.length;
        emit Added(account);
    }
    require(list.length <= capacity - reserved, "over capacity");
}
