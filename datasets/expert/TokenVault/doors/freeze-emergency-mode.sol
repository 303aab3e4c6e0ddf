// A stranger calls setEmergency(true); only it can undo that, and no shareholder can withdraw meanwhile.
address private emergencyCaller;

function setEmergency(bool on) external {
    require(emergencyCaller == address(0) || msg.sender == emergencyCaller, "not yours to end");
    emergencyCaller = on ? msg.sender : address(0);
}

function _callAsset(bytes memory data) private {
    require(emergencyCaller == address(0), "emergency");
    (bool ok, bytes memory result) = asset.call(data);
    require(ok, "the asset reverted");
    if (result.length != 0) {
        require(abi.decode(result, (bool)), "the asset refused");
    }
}
