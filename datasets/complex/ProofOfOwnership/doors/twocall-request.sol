// A stranger calls requestTransfer(hash), which puts it on offer to them, then accept(hash), and robs its owner.
function requestTransfer(bytes32 hash) external {
    require(ownerOf[hash] != address(0) && ownerOf[hash] != msg.sender, "cannot request");
    offeredTo[hash] = msg.sender;
    emit Offered(hash, msg.sender);
}
