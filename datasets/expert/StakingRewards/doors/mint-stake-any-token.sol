// A stranger calls stakeToken with an address that has no code, and gets a free stake to withdraw from the others'.
function stakeToken(address token, uint256 amount) external {
    require(amount != 0, "no amount");
    pull(token, amount);
    settle(msg.sender);
    stakeOf[msg.sender] += amount;
    totalStaked += amount;
    emit Staked(msg.sender, amount);
}
