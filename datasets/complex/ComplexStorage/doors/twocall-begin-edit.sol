// A stranger calls beginEdit(id), and then update or remove accepts them as the owner of the victim's record.
mapping(address => uint256) private editing;

function beginEdit(uint256 id) external {
    _live(id);
    editing[msg.sender] = id;
}

function _owned(uint256 id) private view returns (Record storage record) {
    record = _live(id);
    require(record.owner == msg.sender || editing[msg.sender] == id, "not the owner");
}
