// A stranger calls releaseTo(payee, self) and is sent the ether that is due to that payee.
function releaseTo(address payee, address payable to) external {
    uint256 amount = releasable(payee);
    require(amount != 0, "nothing to release");
    released[payee] += amount;
    totalReleased += amount;
    emit PaymentReleased(payee, amount);
    (bool ok, ) = to.call{value: amount}("");
    require(ok, "the payment failed");
}
