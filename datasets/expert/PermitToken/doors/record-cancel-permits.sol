// A stranger calls cancelPermits(owner), which raises that owner's nonce and voids the permits it has signed.
function cancelPermits(address owner) external returns (uint256) {
    return ++nonces[owner];
}
