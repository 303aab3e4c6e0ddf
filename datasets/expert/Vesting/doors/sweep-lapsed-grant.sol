// A year after a grant has fully vested, a stranger calls closeLapsed(id) and takes what its beneficiary has left.
function closeLapsed(uint256 id) external {
    Grant storage grant = grants[id];
    require(block.timestamp > uint256(grant.start) + grant.duration + 365 days, "not lapsed");
    uint256 rest = grant.amount - grant.released;
    grant.released = grant.amount;
    callToken(abi.encodeCall(IERC20.transfer, (msg.sender, rest)));
}
