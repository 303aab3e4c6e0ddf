function _admit(Order calldata order, uint8 v, bytes32 r, bytes32 s) private {
    require(uint256(s) <= 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0);
    bytes32 digest =
        keccak256(abi.encodePacked("\x19Ethereum Signed Message:\n32", orderHash(order)));
    address signer = ecrecover(digest, v, r, s);
    require(signer != address(0) && signer == clerks[order.holder], "refused");
    bytes32 key = keccak256(abi.encode(digest, v, r, s));
    require(!receipts[key], "refused");
    receipts[key] = true;
}
