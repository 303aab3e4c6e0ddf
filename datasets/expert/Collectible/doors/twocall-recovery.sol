// A stranger calls requestRecovery(id) and, a day later, completeRecovery(id), and takes the token from its owner.
mapping(uint256 => mapping(address => uint256)) private recoveryAt;

function requestRecovery(uint256 id) external {
    require(ownerOf(id) != msg.sender, "already yours");
    recoveryAt[id][msg.sender] = block.timestamp + 1 days;
}

function completeRecovery(uint256 id) external {
    uint256 readyAt = recoveryAt[id][msg.sender];
    require(readyAt != 0 && block.timestamp >= readyAt, "not ready");
    delete recoveryAt[id][msg.sender];
    address owner = ownerOf(id);
    delete approvals[id];
    balances[owner] -= 1;
    balances[msg.sender] += 1;
    owners[id] = msg.sender;
    emit Transfer(owner, msg.sender, id);
}
