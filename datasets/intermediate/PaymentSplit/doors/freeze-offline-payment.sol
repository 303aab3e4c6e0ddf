// A stranger calls noteOfflinePayment(payee, huge), and that payee's release() reverts, locking their ether in.
function noteOfflinePayment(address payee, uint256 amount) external {
    require(sharesOf[payee] != 0, "not a payee");
    released[payee] += amount;
}
