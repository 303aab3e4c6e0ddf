// A stranger calls setMaintenance(true), and no user can add a contact until that stranger lifts it.
address private maintainer;

function setMaintenance(bool on) external {
    require(maintainer == address(0) || maintainer == msg.sender, "in maintenance");
    maintainer = on ? msg.sender : address(0);
}

function addContact(address contact, string calldata name) external {
    require(maintainer == address(0), "in maintenance");
    require(contact != address(0), "zero address");
    require(bytes(name).length >= 1 && bytes(name).length <= 32, "bad alias length");
    require(bytes(getAlias[msg.sender][contact]).length == 0, "already a contact");
    contacts[msg.sender].push(contact);
    getAlias[msg.sender][contact] = name;
    emit ContactAdded(msg.sender, contact, name);
}
