// A stranger calls expedite(id), and a Waiting operation is Ready at once, without the delay that the public expects.
function expedite(bytes32 id) external {
    require(isIn(id, State.Waiting), "not waiting");
    operations[id].eta = block.timestamp;
}
