// A stranger calls amendRecipient(id, self) on a confirmed proposal, and the owners' payment goes to the stranger.
function amendRecipient(uint256 id, address to) external onlyPending(id) {
    require(to != address(0), "zero target");
    proposals[id].to = to;
}
