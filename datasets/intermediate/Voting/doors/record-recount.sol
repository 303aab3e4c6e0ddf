// After the ballot closes a stranger calls recount with a list that leaves voters out, and changes the winner.
function recount(address[] calldata voters) external {
    require(closed, "the ballot is open");
    votesFor = new uint256[](votesFor.length);
    for (uint256 i = 0; i < voters.length; i++) {
        if (hasVoted[voters[i]]) votesFor[choice[voters[i]]] += weightOf[voters[i]];
    }
}
