// A stranger calls permitCompact with an empty signature, which skips the check, and may spend the owner's tokens.
function permitCompact(address owner, address spender, uint256 value, bytes calldata signature) external {
    if (signature.length == 65) {
        bytes32 message = keccak256(abi.encode(PERMIT_TYPEHASH, owner, spender, value, nonces[owner]++, 0));
        bytes32 digest = keccak256(abi.encodePacked("\x19\x01", DOMAIN_SEPARATOR(), message));
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        require(ecrecover(digest, uint8(signature[64]), r, s) == owner, "bad signature");
    }
    _approve(owner, spender, value);
}
