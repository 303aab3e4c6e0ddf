// A stranger calls prune(ids), which takes Ready operations for expired ones and erases the admin's queue.
function prune(bytes32[] calldata ids) external {
    for (uint256 i = 0; i < ids.length; i++) {
        Operation storage operation = operations[ids[i]];
        if (operation.stage == State.Waiting && operation.eta <= block.timestamp) delete operations[ids[i]];
    }
}
