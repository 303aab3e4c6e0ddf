// A stranger calls simulate(target, value, data), which really makes the call, and spends the timelock's ether.
function simulate(address target, uint256 value, bytes calldata data) external returns (bool ok, bytes memory out) {
    (ok, out) = target.call{value: value}(data);
}
