// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface AddressBook {
    function addContact(address contact, string calldata name) external;
    function removeContact(address contact) external;
    function getContacts(address user) external view returns (address[] memory);
    function getAlias(address user, address contact) external view returns (string memory);
}

contract KeepingContacts is Scene {
    AddressBook book;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        book = AddressBook(deploy("AddressBook", party("deployer"), ""));

        step("alice adds bob and carol", alice);
        book.addContact(bob, knownText("Bob"));
        book.addContact(carol, "Carol");
        step("bob adds alice", bob);
        book.addContact(alice, "Alice");

        step("alice removes bob", alice);
        address[] memory contacts = book.getContacts(alice);
        expect(contacts.length == 2 && contacts[0] == bob && contacts[1] == carol, "alice's contacts are in order");
        expect(same(book.getAlias(alice, bob), "Bob"), "bob keeps his alias");
        book.removeContact(bob);

        check("the books are read");
        expectOnly(alice, carol, "Carol");
        expectOnly(bob, alice, "Alice");
        expect(book.getContacts(carol).length == 0, "carol's book is empty");
    }

    function expectOnly(address user, address contact, string memory name) private {
        address[] memory contacts = book.getContacts(user);
        expect(contacts.length == 1 && contacts[0] == contact, "a book holds what its user put there");
        expect(same(book.getAlias(user, contact), name), "a contact keeps its alias");
    }
}
