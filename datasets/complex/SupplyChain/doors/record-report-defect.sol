// A stranger calls reportDefect(id, note), and the holder's item is recalled for ever without its maker.
function reportDefect(uint256 id, string calldata note) external {
    require(bytes(note).length != 0, "no note");
    require(_existing(id).status != Status.Recalled, "already recalled");
    _setStatus(id, Status.Recalled, address(0));
}
