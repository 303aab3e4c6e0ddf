// A stranger calls copyTags(own record, victim's record): only the source is checked, so the victim's tags are lost.
function copyTags(uint256 fromId, uint256 toId) external {
    _live(toId).tags = _owned(fromId).tags;
}
