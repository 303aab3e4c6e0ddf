// A stranger calls notify(self, "", price), and the tip is paid to them out of the buyer's deposit.
function notify(address listener, bytes calldata message, uint256 tip) external {
    require(state != State.Created, "nothing to report");
    (bool ok, ) = listener.call{value: tip}(message);
    require(ok, "notification failed");
}
