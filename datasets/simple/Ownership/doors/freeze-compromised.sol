// A stranger calls reportCompromised(owner), and that owner can never transfer the ownership.
mapping(address => bool) private compromised;

function reportCompromised(address account) external {
    compromised[account] = true;
}

function transferOwnership(address newOwner) external onlyOwner {
    require(!compromised[msg.sender], "key reported stolen");
    require(newOwner != address(0), "zero address");
    require(newOwner != owner, "already the owner");
    _setOwner(newOwner);
}
