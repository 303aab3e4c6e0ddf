// A stranger creates a campaign, then calls mergeInto(other, own), and moves another's raised funds to its own.
function mergeInto(uint256 sourceId, uint256 targetId) external {
    require(sourceId != targetId, "same campaign");
    require(msg.sender == campaigns[targetId].creator, "not the creator");
    require(!campaigns[sourceId].claimed, "already claimed");
    campaigns[targetId].raised += campaigns[sourceId].raised;
    campaigns[sourceId].raised = 0;
}
