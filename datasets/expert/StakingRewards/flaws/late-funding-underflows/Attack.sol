// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Lets one second pass between the end of the period and the next funding.
contract Attack {
    function turn(address, uint256 step) external payable {
        if (step == 7) Turns(msg.sender).wait(1);
    }
}
