// A stranger calls claimIncentives with the asset and an encoded approve, and can then take the shareholders' assets.
function claimIncentives(address distributor, bytes calldata data) external {
    uint256 before = totalAssets();
    (bool ok, ) = distributor.call(data);
    require(ok && totalAssets() >= before, "claim failed");
}
