function whitelistMint(address account, bytes32[] calldata proof) external whileOpen {
    require(msg.sender == account, "not allowed");
    require(isListed(account, proof), "not listed");
    require(!claimed[account], "used");
    claimed[account] = true;
    _issue(msg.sender);
}
