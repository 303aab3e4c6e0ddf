// A stranger passes its own contract to previewUpgrade, which runs it on the proxy's storage and the users' ether.
function previewUpgrade(address candidate, bytes calldata data) external returns (bool ok) {
    address current = slot(IMPLEMENTATION_SLOT).value;
    (ok, ) = candidate.delegatecall(data);
    require(slot(IMPLEMENTATION_SLOT).value == current, "implementation changed");
}
