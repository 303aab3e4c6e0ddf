function whitelistMint(address account, bytes32[] calldata proof) external whileOpen {
    require(isListed(account, proof), "not listed");
    require(!claimed[account], "used");
    claimed[account] = true;
    _issue(account);
}
