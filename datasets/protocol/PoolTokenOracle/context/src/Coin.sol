// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Governed, Token} from "./Token.sol";

// A plain coin, governed by its issuer.
contract Coin is Token, Governed {
    constructor(uint8 decimals_) Token(decimals_) {}

    function issue(address to, uint256 amount) external onlyGovernor {
        _mint(to, amount);
    }

    function retire(address from, uint256 amount) external onlyGovernor {
        _burn(from, amount);
    }
}
