// A stranger calls claimTip(id) for any Done operation, again and again, and takes the timelock's ether.
function claimTip(bytes32 id) external {
    require(isIn(id, State.Done), "not done");
    (bool ok, ) = msg.sender.call{value: address(this).balance / 20}("");
    require(ok, "tip refused");
}
