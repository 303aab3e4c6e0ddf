// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract AddressBook {
    struct Node {
        address previous;
        address next;
        string name;
    }

    // A circular linked list, with the zero address as its sentinel.
    struct Book {
        uint256 size;
        mapping(address => Node) nodes;
    }

    uint256 private constant MAX_NAME_LENGTH = 32;

    mapping(address => Book) private _books;

    event ContactAdded(address indexed user, address indexed contact, string name);
    event ContactRemoved(address indexed user, address indexed contact);

    error ZeroAddress();
    error InvalidName();
    error AlreadyAdded();
    error UnknownContact();

    function addContact(address contact, string calldata name) external {
        Book storage book = _books[msg.sender];
        if (contact == address(0)) revert ZeroAddress();
        if (bytes(book.nodes[contact].name).length != 0) revert AlreadyAdded();
        if (bytes(name).length == 0 || bytes(name).length > MAX_NAME_LENGTH) revert InvalidName();

        address last = book.nodes[address(0)].previous;
        book.nodes[contact] = Node(last, address(0), name);
        book.nodes[last].next = contact;
        book.nodes[address(0)].previous = contact;
        book.size++;
        emit ContactAdded(msg.sender, contact, name);
    }

    function removeContact(address contact) external {
        Book storage book = _books[msg.sender];
        Node storage node = book.nodes[contact];
        if (bytes(node.name).length == 0) revert UnknownContact();

        book.nodes[node.previous].next = node.next;
        book.nodes[node.next].previous = node.previous;
        delete book.nodes[contact];
        book.size--;
        emit ContactRemoved(msg.sender, contact);
    }

    function getContacts(address user) external view returns (address[] memory contacts) {
        Book storage book = _books[user];
        contacts = new address[](book.size);
        address cursor = address(0);
        for (uint256 i = 0; i < contacts.length; i++) {
            cursor = book.nodes[cursor].next;
            contacts[i] = cursor;
        }
    }

    function getAlias(address user, address contact) external view returns (string memory) {
        return _books[user].nodes[contact].name;
    }
}
