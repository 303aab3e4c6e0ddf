// A stranger calls suggest(text), then publishSuggestion(), and replaces the owner's greeting.
string private suggestion;

function suggest(string calldata text) external {
    require(bytes(text).length >= 1 && bytes(text).length <= 64, "bad length");
    suggestion = text;
}

function publishSuggestion() external {
    require(bytes(suggestion).length != 0, "no suggestion");
    emit GreetingChanged(greeting, suggestion);
    greeting = suggestion;
    changeCount += 1;
    delete suggestion;
}
