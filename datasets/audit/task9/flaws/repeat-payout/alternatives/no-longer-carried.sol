function isCarried(uint256 id) public view returns (bool) {
    Motion storage m = motions[id];
    if (m.dropped || m.paid || block.timestamp < m.closesAt) return false;
    return m.ayes >= quorum && m.ayes > m.noes;
}
