// A stranger sends any unknown selector, closing the sale with nobody credited, and the buyer's deposit is locked in.
fallback() external {
    require(msg.data.length >= 4 && state != State.Closed, "unknown call");
    state = State.Closed;
}
