// A stranger calls initSequence(0), so ids are used again and their next create overwrites the owner's record 1.
function initSequence(uint256 start) external {
    lastId = start;
}
