// A stranger calls extendBidding with a huge value; the auction never ends, locking the token and the highest bid.
function extendBidding(uint64 extraSeconds) external {
    require(!closed && block.timestamp < endTime, "not running");
    endTime += extraSeconds;
}
