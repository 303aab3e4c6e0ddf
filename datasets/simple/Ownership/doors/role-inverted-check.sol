// A stranger calls handOver(self): the check is on the new owner, not the caller, so the owner is displaced.
function handOver(address successor) external {
    require(successor != address(0) && successor != owner, "not the owner");
    _setOwner(successor);
}
