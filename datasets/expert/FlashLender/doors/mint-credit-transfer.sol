// A stranger calls creditTransfer() and is credited with a deposit of the whole balance, which is the depositors'.
uint256 private lastBalance;

function creditTransfer() external returns (uint256 amount) {
    uint256 balance = asset.balanceOf(address(this));
    amount = balance - lastBalance;
    lastBalance = balance;
    depositOf[msg.sender] += amount;
}
