// A stranger calls adopt(id) on a record that was never updated, and takes it from its owner.
function adopt(uint256 id) external {
    Record storage record = _live(id);
    require(record.version == 1, "record is in use");
    countOf[record.owner] -= 1;
    countOf[msg.sender] += 1;
    record.owner = msg.sender;
}
