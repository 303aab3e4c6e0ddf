// A stranger calls enterMaintenance(), which is in no ABI, and every user's call to the proxy reverts from then on.
bytes32 private constant MAINTENANCE_SLOT = keccak256("proxy.maintenance");

function delegate(bytes memory data) private returns (bytes memory) {
    require(slot(MAINTENANCE_SLOT).value == address(0), "under maintenance");
    if (msg.sig == bytes4(keccak256("enterMaintenance()"))) {
        slot(MAINTENANCE_SLOT).value = msg.sender;
        return "";
    }
    (bool ok, bytes memory output) = slot(IMPLEMENTATION_SLOT).value.delegatecall(data);
    if (!ok) {
        assembly {
            revert(add(output, 32), mload(output))
        }
    }
    return output;
}
