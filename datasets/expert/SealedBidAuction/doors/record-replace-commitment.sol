// A stranger calls updateCommitment(bidder, junk); that bidder can no longer reveal, and forfeits the reserve.
function updateCommitment(address bidder, bytes32 commitment) external {
    require(block.timestamp < commitEnd, "commits are over");
    require(bids[bidder].deposit != 0, "not committed");
    bids[bidder].commitment = commitment;
}
