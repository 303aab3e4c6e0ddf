// A stranger passes its own contract to checkVoucher, which runs it as the channel and takes both parties' ether.
function checkVoucher(address verifier, uint256 total, bytes calldata signature) external returns (bool) {
    bytes memory query = abi.encodeWithSignature("isValidSignature(bytes32,bytes)", digest(total), signature);
    (bool ok, ) = verifier.delegatecall(query);
    return ok;
}
