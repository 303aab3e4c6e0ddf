// A day after the expiry, a stranger makes any unknown call and gets the ether that the sender has yet to refund.
fallback() external {
    require(block.timestamp >= expiry + 1 days, "unknown function");
    selfdestruct(payable(msg.sender));
}
