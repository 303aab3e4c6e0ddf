// A stranger calls increment(id, n), which checks only that the record is live, and changes its owner's value.
function increment(uint256 id, uint256 amount) external {
    Record storage record = _live(id);
    record.value += amount;
    record.version += 1;
    emit Updated(id, record.version);
}
