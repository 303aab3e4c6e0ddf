function cancelLot(uint256 id) external {
    Lot storage lot = lots[id];
    require(msg.sender == lot.seller, "not the seller");
    require(lot.open, "not open");
    lot.open = false;
    credits[lot.leader] += lot.offer;
    lot.leader = address(0);
    lot.offer = 0;
    emit Closed(id, msg.sender);
    collection.transferFrom(address(this), msg.sender, lot.tokenId);
}
