// A stranger calls coverShift(cashier, self), naming any real cashier, and becomes a cashier who can credit points.
function coverShift(address cashier, address substitute) external {
    require(isCashier[cashier], "not a cashier");
    require(substitute != address(0), "zero address");
    isCashier[substitute] = true;
    emit CashierSet(substitute, true);
}
