// Once the channel is closed or expired, a stranger calls refundTo(itself) and takes the sender's refund.
function refundTo(address payable to) external only(to) {
    require(!isOpen(), "still open");
    uint256 amount = address(this).balance;
    emit Refunded(amount);
    (bool ok, ) = to.call{value: amount}("");
    require(ok, "refund refused");
}
