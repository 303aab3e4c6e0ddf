// A stranger calls acceptMany([hash]) on a document that is on offer to someone else, and takes it from its owner.
function acceptMany(bytes32[] calldata hashes) external {
    for (uint256 i = 0; i < hashes.length; i++) {
        require(offeredTo[hashes[i]] != address(0), "not on offer");
        _transfer(hashes[i], msg.sender);
    }
}
