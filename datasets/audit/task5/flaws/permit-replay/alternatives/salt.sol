function domainSeparator() public view returns (bytes32) {
    bytes32 kind = keccak256(
        "EIP712Domain(string name,string version,address verifyingContract,bytes32 salt)"
    );
    return keccak256(
        abi.encode(kind, keccak256("Harbour"), keccak256("1"), address(this), block.chainid)
    );
}
