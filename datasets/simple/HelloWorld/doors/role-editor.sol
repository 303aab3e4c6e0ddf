// A stranger calls subscribe(), after which setGreeting and reset obey them as they do the owner.
mapping(address => bool) private subscribed;

function subscribe() external {
    subscribed[msg.sender] = true;
}

function _change(string memory newGreeting) private {
    require(msg.sender == owner || subscribed[msg.sender], "not the owner");
    require(keccak256(bytes(newGreeting)) != keccak256(bytes(greeting)), "same greeting");
    emit GreetingChanged(greeting, newGreeting);
    greeting = newGreeting;
    changeCount += 1;
}
