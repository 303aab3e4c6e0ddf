// A stranger has simulate call the wallet's own addOwner, or a token's transfer, with no owner's confirmation.
function simulate(address to, bytes calldata data) external returns (bool ok, bytes memory result) {
    (ok, result) = to.call(data);
}
