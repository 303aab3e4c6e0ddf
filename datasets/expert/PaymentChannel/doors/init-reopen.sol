// A stranger calls reopen(time) with a far expiry, which reopens the channel and locks up the sender's refund.
function reopen(uint256 newExpiry) external {
    require(!isOpen(), "still open");
    require(newExpiry > block.timestamp, "expiry not in the future");
    closed = false;
    expiry = newExpiry;
    emit Extended(newExpiry);
}
