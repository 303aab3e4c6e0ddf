// A stranger calls syncAccount(staker), which moves the checkpoint without crediting, and erases its rewards.
function syncAccount(address account) external {
    accrue();
    settledPerToken[account] = rewardPerToken;
}
