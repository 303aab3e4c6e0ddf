// A stranger calls quickStake(amount), which skips settling, then claim(), and gets past rewards owed to the others.
function quickStake(uint256 amount) external {
    require(amount != 0, "no amount");
    pull(stakingToken, amount);
    accrue();
    stakeOf[msg.sender] += amount;
    totalStaked += amount;
    emit Staked(msg.sender, amount);
}
