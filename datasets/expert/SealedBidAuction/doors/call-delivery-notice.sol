// A stranger calls notifyCourier(itself, fee, "") and the auction pays it that fee out of the bidders' deposits.
function notifyCourier(address courier, uint96 fee, bytes calldata message) external {
    require(fee <= reserve, "fee too high");
    (bool ok, ) = courier.call{value: fee}(message);
    require(ok, "notice failed");
}
