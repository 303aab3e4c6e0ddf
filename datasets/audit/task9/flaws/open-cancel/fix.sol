function cancel(uint256 id) external {
    Motion storage m = motions[id];
    require(!m.dropped && !m.paid, "wrong stage");
    bool lapsed = guildToken.balanceOf(m.author) < minStake;
    require(msg.sender == m.author || msg.sender == guardian || lapsed, "not allowed");
    m.dropped = true;
    m.readyAt = 0;
    emit Cancelled(id);
}
