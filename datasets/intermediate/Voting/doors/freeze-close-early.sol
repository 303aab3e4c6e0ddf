// As soon as any vote is cast, a stranger calls closeIfDecided(proposal) and shuts out the voters who have yet to vote.
function closeIfDecided(uint256 proposal) external whileOpen {
    uint256 cast = 0;
    for (uint256 i = 0; i < votesFor.length; i++) cast += votesFor[i];
    require(votesFor[proposal] > cast / 2, "no majority");
    closed = true;
    emit Closed();
}
