// A stranger calls flashCall(asset, 0, data) with an encoded approve, and can then take the depositors' tokens.
function flashCall(address target, uint256 amount, bytes calldata data) external {
    uint256 before = asset.balanceOf(address(this));
    asset.safeTransfer(msg.sender, amount);
    (bool ok, ) = target.call(data);
    require(ok, "callback failed");
    require(asset.balanceOf(address(this)) >= before, "not repaid");
}
