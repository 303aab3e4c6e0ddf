// A stranger calls recoverToken(rewardToken, amount) and takes the rewards that were funded for the stakers.
function recoverToken(address token, uint256 amount) external {
    require(token != stakingToken || token == rewardToken, "cannot take stakes");
    pay(token, amount);
}
