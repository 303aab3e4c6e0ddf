function settleLot(uint256 id) external {
    Lot storage lot = lots[id];
    require(lot.seller != address(0), "unknown");
    require(block.timestamp >= lot.endsAt, "too early");
    lot.open = false;
    uint256 fee = lot.offer / 50;
    credits[treasury] += fee;
    credits[lot.seller] += lot.offer - fee;
    lot.offer = 0;
    address receiver = lot.leader == address(0) ? lot.seller : lot.leader;
    emit Closed(id, receiver);
    collection.transferFrom(address(this), receiver, lot.tokenId);
}
