// Once the loan is repaid, a stranger calls closeLoan() and takes the collateral that the borrower has left in it.
function closeLoan() external {
    require(drawn && debt() == 0, "still open");
    selfdestruct(payable(msg.sender));
}
