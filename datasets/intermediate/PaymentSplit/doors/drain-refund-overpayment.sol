// A stranger pays in 1 wei through refundExcess and names any amount up to the balance, taking the payees' ether.
function refundExcess(uint256 excess) external payable {
    require(msg.value != 0, "no payment");
    require(excess <= address(this).balance, "too much");
    emit PaymentReceived(msg.sender, msg.value);
    (bool ok, ) = msg.sender.call{value: excess}("");
    require(ok, "the refund failed");
}
