// A stranger calls requestDelegation(voter), then acceptDelegation(), and takes that voter's weight and vote.
mapping(address => address) private delegator;

function requestDelegation(address voter) external whileOpen {
    require(weightOf[voter] != 0, "not registered");
    delegator[msg.sender] = voter;
}

function acceptDelegation() external whileOpen {
    address voter = delegator[msg.sender];
    require(voter != address(0) && weightOf[msg.sender] == 0, "cannot accept");
    delete delegator[msg.sender];
    (weightOf[msg.sender], weightOf[voter]) = (weightOf[voter], 0);
    (hasVoted[msg.sender], hasVoted[voter]) = (hasVoted[voter], false);
    choice[msg.sender] = choice[voter];
}
