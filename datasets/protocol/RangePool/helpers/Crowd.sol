// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IPool} from "./PoolBase.sol";

// Makes many calls in one transaction.
contract Crowd {
    function run(address pool, bytes[] calldata calls) external {
        for (uint256 i; i < calls.length; i++) {
            (bool ok,) = pool.call(calls[i]);
            require(ok, "a valid call reverts");
        }
    }

    // Swings between ticks that close in on each other, by `gap` at each swap.
    function swing(IPool pool, uint256 low, uint256 high, uint256 gap, uint256 rounds) external {
        for (uint256 i; i < rounds; i++) {
            pool.swap(high - i * gap, type(uint256).max);
            pool.swap(low + i * gap, type(uint256).max);
        }
    }
}
