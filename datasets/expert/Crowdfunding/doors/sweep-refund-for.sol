// Once a campaign has failed, a stranger calls refundFor(id, backer) and is paid that backer's pledge.
function refundFor(uint256 id, address backer) external {
    require(state(id) == State.Failed, "not failed");
    uint256 amount = campaigns[id].pledges[backer];
    require(amount > 0, "zero amount");
    campaigns[id].pledges[backer] = 0;
    campaigns[id].raised -= amount;
    emit Refunded(id, backer, amount);
    _move(abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
}
