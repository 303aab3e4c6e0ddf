// A stranger calls withdrawFor(bidder, itself) and takes the credit of an outbid bidder or of the seller.
function withdrawFor(address account, address payable to) external {
    require(to != address(0), "zero recipient");
    uint256 amount = credit[account];
    require(amount > 0, "no credit");
    credit[account] = 0;
    emit Withdrawn(account, to, amount);
    (bool ok, ) = to.call{value: amount}("");
    require(ok, "transfer failed");
}
