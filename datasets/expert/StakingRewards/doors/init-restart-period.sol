// A stranger calls restartPeriod(duration) and stretches the owner's running period, delaying the stakers' rewards.
function restartPeriod(uint32 duration) external {
    require(block.timestamp < periodEnd, "no running period");
    accrue();
    rate = unallocated / duration;
    updatedAt = block.timestamp;
    periodEnd = block.timestamp + duration;
}
