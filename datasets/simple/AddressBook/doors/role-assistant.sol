// A stranger names themselves a victim's assistant, as the check is on the wrong party, and edits the victim's aliases.
mapping(address => address) public assistantOf;

function setAssistant(address user, address assistant) external {
    require(msg.sender == assistant, "not authorised");
    assistantOf[user] = assistant;
}

function editAlias(address user, address contact, string calldata name) external {
    require(msg.sender == user || msg.sender == assistantOf[user], "not authorised");
    require(bytes(getAlias[user][contact]).length != 0, "not a contact");
    require(bytes(name).length >= 1 && bytes(name).length <= 32, "bad alias length");
    getAlias[user][contact] = name;
}
