function castVote(uint256 id, bool support) external {
    Motion storage m = motions[id];
    require(!m.dropped && block.timestamp < m.closesAt, "not open");
    require(!hasVoted[id][msg.sender], "already counted");
    uint256 weight = guildToken.balanceAt(msg.sender, m.baseBlock);
    require(weight > 0, "no weight");
    hasVoted[id][msg.sender] = true;
    if (support) m.ayes += weight;
    else m.noes += weight;
    emit Voted(id, msg.sender, support, weight);
}
