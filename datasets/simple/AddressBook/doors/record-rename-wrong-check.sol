// A stranger adds the same contact to their own book, which is the one checked, then renames it in a victim's book.
function rename(address user, address contact, string calldata name) external {
    require(bytes(name).length >= 1 && bytes(name).length <= 32, "bad alias length");
    require(bytes(getAlias[msg.sender][contact]).length != 0, "not a contact");
    getAlias[user][contact] = name;
}
