// A stranger calls startRound(n), which wipes the voters' tallies and reopens a ballot that was closed for good.
function startRound(uint256 proposalCount) external {
    require(proposalCount >= 2 && proposalCount <= 16, "bad proposal count");
    votesFor = new uint256[](proposalCount);
    closed = false;
}
