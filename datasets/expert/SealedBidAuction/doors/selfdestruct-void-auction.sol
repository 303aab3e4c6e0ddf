// Between the commits and the first valid reveal, a stranger calls voidAuction() and takes all the deposits.
function voidAuction() external {
    require(block.timestamp >= commitEnd && leader == address(0), "there are bids");
    selfdestruct(payable(msg.sender));
}
