// After the end time, a stranger calls settleTo(itself) and gets the token that the highest bidder paid for.
function settleTo(address recipient) external {
    require(block.timestamp >= endTime, "not ended");
    credit[seller] += highestBid;
    emit Settled(highestBidder, highestBid);
    _close(recipient);
}
