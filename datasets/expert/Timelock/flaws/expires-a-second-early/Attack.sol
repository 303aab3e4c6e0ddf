// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Holds the payee up until the last second in which the operation should be Ready.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 3) Turns(msg.sender).wait(14 days);
    }
}
