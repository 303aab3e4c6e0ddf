// A stranger calls retry(index) on a paid entry, which can then be paid again out of the other claimants' tokens.
function retry(uint256 index) external {
    require(block.timestamp <= deadline, "claims have ended");
    require(isClaimed[index], "not claimed");
    isClaimed[index] = false;
}
