// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract AddressBook {
    struct Book {
        address[] contacts;
        mapping(address contact => string) aliases;
    }

    mapping(address user => Book) private _books;

    event ContactAdded(address indexed user, address indexed contact, string name);
    event ContactRemoved(address indexed user, address indexed contact);

    error ZeroAddress();
    error InvalidName();
    error DuplicateContact(address contact);
    error UnknownContact(address contact);

    function addContact(address contact, string calldata name) external {
        if (contact == address(0)) revert ZeroAddress();
        if (bytes(name).length == 0 || bytes(name).length > 32) revert InvalidName();
        if (hasContact(msg.sender, contact)) revert DuplicateContact(contact);

        Book storage book = _books[msg.sender];
        book.contacts.push(contact);
        book.aliases[contact] = name;
        emit ContactAdded(msg.sender, contact, name);
    }

    function removeContact(address contact) external {
        if (!hasContact(msg.sender, contact)) revert UnknownContact(contact);

        Book storage book = _books[msg.sender];
        address[] storage list = book.contacts;
        uint256 i;
        while (list[i] != contact) ++i;
        for (uint256 last = list.length - 1; i < last; ++i) {
            list[i] = list[i + 1];
        }
        list.pop();
        delete book.aliases[contact];
        emit ContactRemoved(msg.sender, contact);
    }

    function getContacts(address user) external view returns (address[] memory) {
        return _books[user].contacts;
    }

    function getAlias(address user, address contact) external view returns (string memory) {
        return _books[user].aliases[contact];
    }

    function hasContact(address user, address contact) public view returns (bool) {
        return bytes(_books[user].aliases[contact]).length != 0;
    }
}
