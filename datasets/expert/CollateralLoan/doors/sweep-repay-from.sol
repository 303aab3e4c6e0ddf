// A stranger calls repayFrom(payer, to, amount) and takes the tokens of anyone who has approved the loan.
function repayFrom(address payer, address to, uint256 amount) external {
    require(drawn, "not drawn");
    emit Repaid(payer, amount);
    token.safeTransferFrom(payer, to, amount);
}
