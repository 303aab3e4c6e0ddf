function schedule(uint256 id) external {
    Motion storage m = motions[id];
    require(isCarried(id), "not carried");
    require(m.readyAt == 0 && !m.paid, "wrong stage");
    m.readyAt = block.timestamp + PAYOUT_DELAY;
    emit Scheduled(id, m.readyAt);
}
