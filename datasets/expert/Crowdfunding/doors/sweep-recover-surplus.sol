// A stranger calls recoverSurplus(), which counts only active campaigns, and takes the funds of all the ended ones.
function recoverSurplus() external {
    uint256 committed;
    for (uint256 id = 0; id < campaigns.length; id++) {
        if (state(id) == State.Active) committed += campaigns[id].raised;
    }
    _move(abi.encodeCall(IERC20.transfer, (msg.sender, token.balanceOf(address(this)) - committed)));
}
