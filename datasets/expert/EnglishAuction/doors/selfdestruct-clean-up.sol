// A week after the end of a settled auction, a stranger calls cleanUp(itself) and takes all unwithdrawn credit.
function cleanUp(address payable collector) external {
    require(closed && block.timestamp > endTime + 7 days, "too early");
    selfdestruct(collector);
}
