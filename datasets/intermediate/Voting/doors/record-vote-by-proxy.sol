// A stranger calls voteFor(voter, proposal) and casts or moves that voter's weight against their will.
function voteFor(address voter, uint256 proposal) external whileOpen {
    uint256 weight = weightOf[voter];
    require(weight != 0, "not registered");
    if (hasVoted[voter]) votesFor[choice[voter]] -= weight;
    hasVoted[voter] = true;
    choice[voter] = proposal;
    votesFor[proposal] += weight;
    emit Voted(voter, proposal, weight);
}
