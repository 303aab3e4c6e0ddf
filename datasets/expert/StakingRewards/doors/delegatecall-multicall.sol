// A stranger passes its own contract to multicall, which runs it as the pool and takes the stakes and rewards.
function multicall(address[] calldata modules, bytes[] calldata calls) external {
    for (uint256 i = 0; i < calls.length; i++) {
        address module = modules[i] == address(0) ? address(this) : modules[i];
        (bool ok, ) = module.delegatecall(calls[i]);
        require(ok, "call failed");
    }
}
