function execute(uint256 id) external {
    Motion storage m = motions[id];
    require(m.readyAt != 0 && block.timestamp >= m.readyAt, "not due");
    require(!m.paid, "wrong stage");
    m.readyAt = 0;
    m.paid = true;
    emit Executed(id);
    (bool sent, ) = m.payee.call{value: m.amount}("");
    require(sent, "not sent");
}
