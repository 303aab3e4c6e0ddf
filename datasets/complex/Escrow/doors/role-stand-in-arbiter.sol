// During a dispute a stranger calls volunteer(), and may then resolve it, taking the arbiter's fee and decision.
address private standIn;

function volunteer() external {
    require(state == State.Disputed && standIn == address(0), "not needed");
    standIn = msg.sender;
}

function resolve(uint256 buyerBps) external {
    require(msg.sender == arbiter || msg.sender == standIn, "not the arbiter");
    require(state == State.Disputed, "no dispute");
    require(buyerBps <= BPS, "share too high");
    uint256 fee = (price * feeBps) / BPS;
    uint256 toBuyer = ((price - fee) * buyerBps) / BPS;
    uint256 toSeller = price - fee - toBuyer;
    state = State.Closed;
    owed[msg.sender] += fee;
    owed[buyer] += toBuyer;
    owed[seller] += toSeller;
    emit Resolved(toBuyer, toSeller, fee);
}
