// After the reveals, a stranger calls collectForfeit(bidder) and takes the whole deposit of one who did not reveal.
function collectForfeit(address bidder) external {
    require(block.timestamp >= revealEnd, "reveals are not over");
    require(!bids[bidder].revealed && !paid[bidder], "no forfeit");
    paid[bidder] = true;
    (bool ok, ) = msg.sender.call{value: bids[bidder].deposit}("");
    require(ok, "transfer failed");
}
