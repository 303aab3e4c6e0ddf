function _admit(Order calldata order, uint8 v, bytes32 r, bytes32 s) private {
    require(v == 27 || v == 28, "refused");
    bytes32 digest =
        keccak256(abi.encodePacked("\x19Ethereum Signed Message:\n32", orderHash(order)));
    address signer = ecrecover(digest, v, r, s);
    require(signer != address(0) && signer == clerks[order.holder], "refused");
    bytes32 key = keccak256(abi.encode(digest, r, s));
    require(!receipts[key], "refused");
    receipts[key] = true;
}
