// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface SimpleStorage {
    function set(uint256 value) external;
    function clear() external;
    function get(address account) external view returns (uint256);
    function has(address account) external view returns (bool);
    function count() external view returns (uint256);
}

contract StoringNumbers is Scene {
    SimpleStorage store;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        (uint256 first, uint256 second) = (amount(10, 1e30), amount(10, 1000));
        store = SimpleStorage(deploy("SimpleStorage", party("deployer"), ""));

        step("alice stores a number", alice);
        store.set(first);
        step("bob stores a number", bob);
        store.set(first);
        step("bob replaces it", bob);
        expect(store.get(bob) == first, "bob's number stays");
        store.set(second);

        step("alice clears hers", alice);
        expect(store.has(alice) && store.get(alice) == first, "alice's number stays");
        expect(store.count() >= 2, "every number is counted");
        uint256 count = store.count();
        store.clear();
        expect(store.count() == count - 1, "a cleared number is not counted");

        check("the numbers are read");
        expect(store.has(bob) && store.get(bob) == second, "bob's number stays");
        expect(!store.has(alice) && !store.has(carol), "nobody stores a number for another");
        // A stranger may store numbers from many addresses, but has not the gas for this many.
        expect(store.count() >= 1 && store.count() < 10_000, "the count is that of the numbers stored");
    }
}
