// A stranger calls decline(indexes), which marks other people's entries as claimed, so that they are never paid.
function decline(uint256[] calldata indexes) external {
    for (uint256 i = 0; i < indexes.length; i++) {
        isClaimed[indexes[i]] = true;
    }
}
