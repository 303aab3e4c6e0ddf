// A stranger deposits, then calls transferDeposit(itself, amount), which doubles its deposit at the others' cost.
function transferDeposit(address to, uint256 amount) external {
    uint256 fromBalance = depositOf[msg.sender];
    uint256 toBalance = depositOf[to];
    depositOf[msg.sender] = fromBalance - amount;
    depositOf[to] = toBalance + amount;
}
