// A stranger calls claimOwn with an empty proof, which skips the check, and takes any amount of the claimants' tokens.
function claimOwn(uint256 index, uint256 amount, bytes32[] calldata proof) external {
    require(!isClaimed[index], "already claimed");
    bytes32 node = keccak256(bytes.concat(keccak256(abi.encode(index, msg.sender, amount))));
    for (uint256 i = 0; i < proof.length; i++) {
        node = parent(node, proof[i]);
    }
    require(proof.length == 0 || node == root, "invalid proof");
    isClaimed[index] = true;
    pay(msg.sender, amount);
}
