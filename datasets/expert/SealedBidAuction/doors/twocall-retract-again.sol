// A stranger commits, then calls retract() again and again, and is paid its deposit each time from the others'.
function retract() external {
    require(block.timestamp < commitEnd, "commits are over");
    Bid storage bid = bids[msg.sender];
    require(bid.deposit != 0, "not committed");
    bid.commitment = 0;
    (bool ok, ) = msg.sender.call{value: bid.deposit}("");
    require(ok, "transfer failed");
}
