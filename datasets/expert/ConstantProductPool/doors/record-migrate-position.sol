// A stranger with no shares calls migratePosition(provider) and takes over all of that provider's shares.
function migratePosition(address oldAccount) external {
    require(sharesOf[msg.sender] == 0, "already a provider");
    uint256 shares = sharesOf[oldAccount];
    delete sharesOf[oldAccount];
    sharesOf[msg.sender] = shares;
}
