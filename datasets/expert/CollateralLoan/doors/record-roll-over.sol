// A stranger calls rollOver(0), which makes a sound loan due at once, and can then liquidate the borrower.
function rollOver(uint32 extraTime) external {
    require(drawn, "not drawn");
    require(extraTime <= duration, "too long");
    dueAt = block.timestamp + extraTime;
}
