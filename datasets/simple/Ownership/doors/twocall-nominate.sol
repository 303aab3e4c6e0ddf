// A stranger calls nominate(self), then acceptOwnership(), and takes the contract from its owner.
address public pendingOwner;

function nominate(address candidate) external {
    require(candidate != address(0), "zero address");
    pendingOwner = candidate;
}

function acceptOwnership() external {
    require(msg.sender == pendingOwner, "not the pending owner");
    delete pendingOwner;
    _setOwner(msg.sender);
}
