// A stranger calls cleanUp() when the sale is closed but not yet withdrawn, and gets the ether owed to the parties.
function cleanUp() external {
    require(state == State.Closed, "not closed");
    selfdestruct(payable(msg.sender));
}
