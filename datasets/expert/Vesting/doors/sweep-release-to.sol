// A stranger calls releaseTo(id, itself) and is paid what has vested for that grant's beneficiary.
function releaseTo(uint256 id, address to) external {
    require(msg.sender == grants[id].beneficiary || msg.sender == to, "not the beneficiary");
    uint256 amount = releasable(id);
    require(amount != 0, "nothing to release");
    grants[id].released += amount;
    emit Released(id, amount);
    callToken(abi.encodeCall(IERC20.transfer, (to, amount)));
}
