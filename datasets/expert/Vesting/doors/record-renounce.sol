// A stranger calls renounce(id) on another's grant, even an irrevocable one, and its unvested part is lost.
function renounce(uint256 id) external {
    Grant storage grant = grants[id];
    uint256 refund = grant.amount - vested(id);
    require(refund != 0, "nothing unvested");
    grant.amount -= refund;
    grant.revoked = true;
    emit Revoked(id, refund);
    callToken(abi.encodeCall(IERC20.transfer, (owner, refund)));
}
