// A stranger calls openReturn(id) on a sold item, then completeReturn(id), and takes it from the retailer, unsold.
mapping(uint256 => address) private returnedBy;

function openReturn(uint256 id) external {
    require(_existing(id).status == Status.Sold, "not sold");
    returnedBy[id] = msg.sender;
}

function completeReturn(uint256 id) external {
    require(returnedBy[id] == msg.sender && items[id].status == Status.Sold, "no return");
    delete returnedBy[id];
    _takeCustody(id);
}
