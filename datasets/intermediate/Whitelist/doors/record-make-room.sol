// When the list is full, a stranger calls makeRoom() and a member loses their place.
function makeRoom() external {
    require(msg.sender == owner || list.length == capacity, "not the owner");
    drop(list[0]);
}
