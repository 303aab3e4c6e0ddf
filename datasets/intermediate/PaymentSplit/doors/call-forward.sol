// A stranger calls forward(self, balance, "") and the contract sends them the payees' ether.
function forward(address target, uint256 value, bytes calldata data) external payable returns (bytes memory) {
    (bool ok, bytes memory result) = target.call{value: value}(data);
    require(ok, "the call failed");
    return result;
}
