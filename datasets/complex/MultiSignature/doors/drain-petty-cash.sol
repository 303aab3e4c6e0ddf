// A stranger calls payExpense(self, amount) for up to a tenth of the balance, again and again, robbing the owners.
function payExpense(address payable to, uint256 amount) external {
    require(amount <= address(this).balance / 10, "needs a proposal");
    (bool ok, ) = to.call{value: amount}("");
    require(ok, "call failed");
}
