// A stranger calls harvest(itself, bps) and takes up to 20% of the shareholders' assets each time.
function harvest(address treasury, uint16 feeBps) external returns (uint256 fee) {
    require(feeBps <= 2000, "fee too high");
    fee = (totalAssets() * feeBps) / 10_000;
    _callAsset(abi.encodeCall(IERC20.transfer, (treasury, fee)));
}
