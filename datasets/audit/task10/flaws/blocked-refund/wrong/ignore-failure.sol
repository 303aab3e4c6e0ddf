function placeBid(uint256 id) external payable {
    Lot storage lot = lots[id];
    require(timeLeft(id) > 0, "not running");
    require(msg.value >= minimumBid(id), "too low");
    address previous = lot.leader;
    uint256 amount = lot.offer;
    lot.leader = msg.sender;
    lot.offer = msg.value;
    emit Offered(id, msg.sender, msg.value);
    if (previous != address(0)) {
        (bool sent, ) = previous.call{value: amount}("");
        sent;
    }
}
