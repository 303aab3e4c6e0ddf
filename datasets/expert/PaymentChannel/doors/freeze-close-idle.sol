// A stranger calls closeIfIdle() before the first claim and closes the channel; the recipient's vouchers are lost.
function closeIfIdle() external whileOpen {
    require(paid == 0, "in use");
    closed = true;
    emit Closed(0);
}
