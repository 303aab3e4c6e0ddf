// A stranger calls setup([self], 1), becomes an owner who needs nobody's confirmation, and spends the owners' ether.
function setup(address[] calldata owners, uint256 initialThreshold) external {
    for (uint256 i = 0; i < owners.length; i++) _add(owners[i]);
    _reconfigure(initialThreshold);
}
