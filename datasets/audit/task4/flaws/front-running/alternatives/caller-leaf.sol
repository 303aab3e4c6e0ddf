function whitelistMint(address, bytes32[] calldata proof) external whileOpen {
    require(isListed(msg.sender, proof), "not listed");
    require(!claimed[msg.sender], "used");
    claimed[msg.sender] = true;
    _issue(msg.sender);
}
