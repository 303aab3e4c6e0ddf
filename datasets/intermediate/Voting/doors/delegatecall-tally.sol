// A stranger passes their own contract to tallyWith, and its code rewrites the voters' weights and the result.
function tallyWith(address method) external returns (bytes memory) {
    (bool ok, bytes memory result) = method.delegatecall(abi.encodeWithSignature("tally()"));
    require(ok, "tally failed");
    return result;
}
