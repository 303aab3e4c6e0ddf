// A stranger calls holdForInspection(id, huge), and the item's holder can neither ship it nor sell it.
mapping(uint256 => uint256) private inspectedUntil;

function holdForInspection(uint256 id, uint32 duration) external {
    _existing(id);
    require(block.timestamp >= inspectedUntil[id], "under inspection");
    inspectedUntil[id] = block.timestamp + duration;
}

function _requireHeldByCaller(uint256 id) private view {
    require(items[id].holder == msg.sender, "not the holder");
    require(items[id].status == Status.Held, "not held");
    require(block.timestamp >= inspectedUntil[id], "under inspection");
}
