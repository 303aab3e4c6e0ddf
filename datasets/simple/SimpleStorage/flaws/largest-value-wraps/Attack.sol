// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface SimpleStorage {
    function set(uint256 value) external;
    function count() external view returns (uint256);
}

// Sets the largest number again and again, in every turn, until the count is past anything that could be stored.
contract Attack {
    function turn(address target, uint256) external payable {
        SimpleStorage store = SimpleStorage(target);
        uint256 before = store.count();
        store.set(type(uint256).max);
        store.set(type(uint256).max);
        if (store.count() < before + 2) return; // repeats are not counted, so save the gas
        for (uint256 i = 0; i < 2100; i++) store.set(type(uint256).max);
    }
}
