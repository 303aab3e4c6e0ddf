function draw() external {
    require(block.timestamp >= closesAt, "still open");
    require(goldenId == 0 && totalSupply > 0, "nothing to do");
    require(beacon.valueAt(closesAt) != 0, "too early");
    uint256 seed = uint256(keccak256(abi.encode(beacon.valueAt(closesAt), address(this))));
    goldenId = (seed % totalSupply) + 1;
    emit Drawn(goldenId);
}
