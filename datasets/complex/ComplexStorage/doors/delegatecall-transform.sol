// A stranger makes a record and calls transform on it with their own contract, whose code rewrites others' records.
function transform(uint256 id, address transformer, bytes calldata data) external {
    _owned(id);
    (bool ok, ) = transformer.delegatecall(data);
    require(ok, "transform failed");
}
