// A stranger calls appendSignature(text) and changes the greeting that only the owner should change.
function appendSignature(string calldata text) external {
    string memory signed = string.concat(greeting, text);
    require(bytes(text).length != 0 && bytes(signed).length <= 64, "bad length");
    emit GreetingChanged(greeting, signed);
    greeting = signed;
    changeCount += 1;
}
