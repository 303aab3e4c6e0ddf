// A stranger has batch call transferOwnership, which trusts the contract itself, and so displaces the owner.
function batch(address[] calldata targets, bytes[] calldata calls) external {
    for (uint256 i = 0; i < targets.length; i++) {
        (bool ok, ) = targets[i].call(calls[i]);
        require(ok, "call failed");
    }
}

function transferOwnership(address newOwner) external {
    require(msg.sender == owner || msg.sender == address(this), "not the owner");
    require(newOwner != address(0), "zero address");
    require(newOwner != owner, "already the owner");
    _setOwner(newOwner);
}
