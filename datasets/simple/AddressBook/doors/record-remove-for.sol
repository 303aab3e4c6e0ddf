// A stranger calls removeContactFor(user, contact) and deletes an entry from that user's book.
function removeContactFor(address user, address contact) external {
    require(bytes(getAlias[user][contact]).length != 0, "not a contact");
    address[] storage list = contacts[user];
    uint256 i = 0;
    while (list[i] != contact) i++;
    for (; i + 1 < list.length; i++) list[i] = list[i + 1];
    list.pop();
    delete getAlias[user][contact];
    emit ContactRemoved(user, contact);
}
