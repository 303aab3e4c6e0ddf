// A stranger calls relist(reserve) during the auction, which wipes the highest bid without crediting its bidder.
function relist(uint256 reserve) external {
    require(started && !closed, "not running");
    require(reserve > 0, "zero reserve");
    highestBidder = address(0);
    highestBid = 0;
    minimumBid = reserve;
    endTime = block.timestamp + duration;
    emit Started(endTime);
}
