// Thirty days after the deadline, a stranger calls collectLeftovers() and takes the tokens that are the owner's.
function collectLeftovers() external {
    require(block.timestamp > deadline + 30 days, "too early");
    uint256 amount = IERC20(token).balanceOf(address(this));
    emit Swept(msg.sender, amount);
    pay(msg.sender, amount);
}
