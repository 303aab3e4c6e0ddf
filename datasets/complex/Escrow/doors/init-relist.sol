// A stranger calls relist() on a funded sale, which goes back to Created with the buyer's deposit stranded in it.
function relist() external {
    require(state != State.Disputed, "in dispute");
    state = State.Created;
}
