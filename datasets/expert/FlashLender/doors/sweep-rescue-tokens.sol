// A stranger calls rescueTokens(asset, itself, amount): the check is inverted, so it takes the depositors' tokens.
function rescueTokens(IERC20 token, address to, uint256 amount) external {
    require(msg.sender != owner, "not the owner");
    token.safeTransfer(to, amount);
}
