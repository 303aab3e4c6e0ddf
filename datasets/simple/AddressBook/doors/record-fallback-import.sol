// A stranger sends an unknown selector, a user and a contact, and plants that contact in the user's book.
fallback() external {
    (address user, address contact) = abi.decode(msg.data[4:], (address, address));
    if (contact != address(0) && bytes(getAlias[user][contact]).length == 0) {
        contacts[user].push(contact);
        getAlias[user][contact] = "imported";
    }
}
