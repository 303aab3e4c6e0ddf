// A stranger calls endorse(proposal) as often as they like, adding a vote each time and outvoting the real voters.
function endorse(uint256 proposal) external whileOpen {
    require(!hasVoted[msg.sender], "already voted");
    uint256 weight = weightOf[msg.sender];
    votesFor[proposal] += weight == 0 ? 1 : weight;
}
