// A stranger calls delegateVotes(itself, amount), which is really an approval, and can take the beneficiaries' tokens.
function delegateVotes(address delegatee, uint256 amount) external {
    require(grants.length != 0, "no grants");
    callToken(abi.encodeWithSelector(0x095ea7b3, delegatee, amount));
}
