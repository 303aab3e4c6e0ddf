// A stranger calls requestRecovery(victim), then completeRecovery() a day later, and the victim's book moves to them.
mapping(address => address) private recovering;
mapping(address => uint256) private recoverableAt;

function requestRecovery(address lostAccount) external {
    require(lostAccount != msg.sender, "same account");
    recovering[msg.sender] = lostAccount;
    recoverableAt[msg.sender] = block.timestamp + 1 days;
}

function completeRecovery() external {
    address from = recovering[msg.sender];
    require(from != address(0) && block.timestamp >= recoverableAt[msg.sender], "not ready");
    delete recovering[msg.sender];
    for (uint256 i = 0; i < contacts[from].length; i++) {
        address contact = contacts[from][i];
        if (bytes(getAlias[msg.sender][contact]).length == 0) {
            contacts[msg.sender].push(contact);
            getAlias[msg.sender][contact] = getAlias[from][contact];
        }
        delete getAlias[from][contact];
    }
    delete contacts[from];
}
