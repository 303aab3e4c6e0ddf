function cancelLot(uint256 id) external {
    Lot storage lot = lots[id];
    require(msg.sender == lot.seller, "not the seller");
    require(timeLeft(id) > 0, "not running");
    lot.open = false;
    emit Closed(id, msg.sender);
    collection.transferFrom(address(this), msg.sender, lot.tokenId);
}
