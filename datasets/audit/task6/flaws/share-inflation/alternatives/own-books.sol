uint256 private pooled;

function totalAssets() public view returns (uint256) {
    return pooled;
}

function _collect(uint256 amount) private {
    pooled += amount;
    require(asset.transferFrom(msg.sender, address(this), amount), "not received");
}

function _release(address to, uint256 amount) private {
    pooled -= amount;
    require(asset.transfer(to, amount), "not sent");
}
