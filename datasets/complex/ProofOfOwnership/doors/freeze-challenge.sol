// A stranger calls challenge(hash, reason), and its owner can never pass it on, because accept always reverts.
mapping(bytes32 => string) public challengeOf;

function challenge(bytes32 hash, string calldata reason) external {
    require(bytes(reason).length != 0, "no reason");
    challengeOf[hash] = reason;
}

function accept(bytes32 hash) external {
    require(msg.sender == offeredTo[hash], "not on offer to the caller");
    require(bytes(challengeOf[hash]).length == 0, "under challenge");
    _transfer(hash, msg.sender);
}
