// A stranger calls microLoan(amount) for up to 1% of the pool, again and again, and never repays the depositors.
mapping(address => uint256) private microDebt;

function microLoan(uint256 amount) external {
    require(amount <= asset.balanceOf(address(this)) / 100, "too large");
    microDebt[msg.sender] += amount;
    asset.safeTransfer(msg.sender, amount);
}
