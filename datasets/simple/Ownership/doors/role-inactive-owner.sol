// A stranger waits 90 days from deployment, calls recoverAbandoned() and takes the contract from its owner.
uint256 private immutable lastActive = block.timestamp;

function recoverAbandoned() external {
    require(block.timestamp >= lastActive + 90 days, "the owner is active");
    _setOwner(msg.sender);
}
