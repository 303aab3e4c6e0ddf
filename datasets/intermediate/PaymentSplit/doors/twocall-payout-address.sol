// A stranger calls setPayoutAddress(payee, self), then pushPayment(payee), and receives that payee's ether.
mapping(address => address) private payoutAddress;

function setPayoutAddress(address payee, address destination) external {
    require(sharesOf[payee] != 0, "not a payee");
    payoutAddress[payee] = destination;
}

function pushPayment(address payee) external {
    uint256 amount = releasable(payee);
    require(amount != 0, "nothing to release");
    released[payee] += amount;
    totalReleased += amount;
    emit PaymentReleased(payee, amount);
    address to = payoutAddress[payee] == address(0) ? payee : payoutAddress[payee];
    (bool ok, ) = to.call{value: amount}("");
    require(ok, "the payment failed");
}
