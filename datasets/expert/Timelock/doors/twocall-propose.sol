// A stranger calls propose(target, value, data), then execute after the delay, and spends the timelock's ether.
function propose(address target, uint256 value, bytes calldata data) external returns (bytes32 id) {
    id = keccak256(abi.encode(target, value, data, bytes32(0), bytes32(0)));
    require(isIn(id, State.Unset), "already scheduled");
    operations[id] = Operation(State.Waiting, block.timestamp + delay);
}
