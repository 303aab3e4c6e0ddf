// A stranger gives multicall their own contract as the module, and its code rewrites the list of members.
function multicall(address module, bytes[] calldata calls) external {
    address target = module == address(0) ? address(this) : module;
    for (uint256 i = 0; i < calls.length; i++) {
        (bool ok, ) = target.delegatecall(calls[i]);
        require(ok, "call failed");
    }
}
