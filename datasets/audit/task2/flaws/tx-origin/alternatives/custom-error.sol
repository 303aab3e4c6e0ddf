error Refused();

modifier onlyOwner() {
    if (msg.sender != owner) revert Refused();
    _;
}
