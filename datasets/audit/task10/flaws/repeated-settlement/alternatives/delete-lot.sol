function settleLot(uint256 id) external {
    Lot memory lot = lots[id];
    require(lot.seller != address(0), "unknown");
    require(lot.open, "not open");
    require(block.timestamp >= lot.endsAt, "too early");
    delete lots[id];
    uint256 fee = lot.offer / 50;
    credits[treasury] += fee;
    credits[lot.seller] += lot.offer - fee;
    address receiver = lot.leader == address(0) ? lot.seller : lot.leader;
    emit Closed(id, receiver);
    collection.transferFrom(address(this), receiver, lot.tokenId);
}
