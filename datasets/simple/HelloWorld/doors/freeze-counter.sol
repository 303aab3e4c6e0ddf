// A stranger calls syncCount with the largest uint256, and every later change by the owner overflows and reverts.
function syncCount(uint256 observed) external {
    require(observed > changeCount, "stale count");
    changeCount = observed;
}
