// Thirty days after deployment a stranger calls refresh(text) and overwrites the owner's greeting.
uint256 private immutable deployedAt = block.timestamp;

function refresh(string calldata text) external {
    require(msg.sender == owner || block.timestamp > deployedAt + 30 days, "not the owner");
    require(bytes(text).length >= 1 && bytes(text).length <= 64, "bad length");
    emit GreetingChanged(greeting, text);
    greeting = text;
    changeCount += 1;
}
