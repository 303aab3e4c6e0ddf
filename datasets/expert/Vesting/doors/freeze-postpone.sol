// A stranger calls postpone(id, time) with a huge time, and that beneficiary can never release anything.
function postpone(uint256 id, uint32 extraTime) external {
    Grant storage grant = grants[id];
    require(grant.released == 0, "already releasing");
    grant.start += extraTime;
}
