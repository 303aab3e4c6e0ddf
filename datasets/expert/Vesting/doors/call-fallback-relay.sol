// A stranger sends an unknown selector, then an encoded token transfer; the contract runs it and beneficiaries lose.
fallback() external {
    require(msg.data.length > 4, "unknown function");
    callToken(msg.data[4:]);
}
