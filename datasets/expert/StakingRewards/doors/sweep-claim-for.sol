// A stranger calls claimFor(staker) and is paid that staker's rewards.
function claimFor(address account) external {
    settle(account);
    uint256 amount = owed[account];
    require(amount != 0, "nothing to claim");
    delete owed[account];
    emit Claimed(account, amount);
    pay(rewardToken, amount);
}
