// Thirty days after deployment a stranger calls settleExpired(self), then withdraw(), and takes the buyer's deposit.
uint256 private immutable deadline = block.timestamp + 30 days;

function settleExpired(address refundTo) external {
    require(block.timestamp > deadline, "not expired");
    _closeInFavourOf(refundTo);
    emit Refunded(price);
}
