uint256 private immutable home = block.chainid;

function domainSeparator() public view returns (bytes32) {
    bytes32 kind = keccak256(
        "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
    );
    return keccak256(
        abi.encode(kind, keccak256("Harbour"), keccak256("1"), home, address(this))
    );
}
