// A stranger sends an unknown selector and an id, and that record's owner can never change or remove it.
mapping(uint256 => bool) private archived;

fallback() external {
    archived[abi.decode(msg.data[4:], (uint256))] = true;
}

function _owned(uint256 id) private view returns (Record storage record) {
    record = records[id];
    require(record.owner == msg.sender, "not the owner");
    require(!archived[id], "archived");
}
