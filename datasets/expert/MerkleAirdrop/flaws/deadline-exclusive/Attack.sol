// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Lets the clock run to the deadline itself, where alice's claim must still be accepted.
contract Attack {
    function turn(address, uint256 step) external payable {
        if (step == 1) Turns(msg.sender).wait(30 days);
    }
}
