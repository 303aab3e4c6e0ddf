// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract AddressBook {
    mapping(address => address[]) private contacts;
    // An alias is never empty, so it also tells whether the contact is in the book.
    mapping(address => mapping(address => string)) public getAlias;

    event ContactAdded(address indexed user, address indexed contact, string name);
    event ContactRemoved(address indexed user, address indexed contact);

    function addContact(address contact, string calldata name) external {
        require(contact != address(0), "zero address");
        require(bytes(name).length >= 1 && bytes(name).length <= 32, "bad alias length");
        require(bytes(getAlias[msg.sender][contact]).length == 0, "already a contact");
        contacts[msg.sender].push(contact);
        getAlias[msg.sender][contact] = name;
        emit ContactAdded(msg.sender, contact, name);
    }

    function removeContact(address contact) external {
        address[] storage list = contacts[msg.sender];
        bool found = false;
        for (uint256 i = 0; i < list.length; i++) {
            if (found) {
                list[i - 1] = list[i];
            } else {
                found = list[i] == contact;
            }
        }
        require(found, "not a contact");
        list.pop();
        delete getAlias[msg.sender][contact];
        emit ContactRemoved(msg.sender, contact);
    }

    function getContacts(address user) external view returns (address[] memory) {
        return contacts[user];
    }
}
