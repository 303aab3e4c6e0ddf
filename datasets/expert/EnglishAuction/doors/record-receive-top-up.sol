// A stranger sends 1 wei of plain ether and becomes the highest bidder; the real one loses both the lead and the bid.
receive() external payable {
    require(!closed && block.timestamp < endTime, "not running");
    require(highestBidder != address(0) && msg.value > 0, "nothing to top up");
    highestBid += msg.value;
    highestBidder = msg.sender;
    minimumBid = highestBid + (highestBid + 19) / 20;
}
