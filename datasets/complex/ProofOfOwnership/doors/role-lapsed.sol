// A stranger calls renew(hash) 1,000 blocks after the document last changed hands, and takes it from its owner.
function renew(bytes32 hash) external {
    Tenure[] storage list = tenures[hash];
    require(msg.sender == ownerOf[hash] || block.number >= list[list.length - 1].fromBlock + 1000, "not lapsed");
    _transfer(hash, msg.sender);
}
