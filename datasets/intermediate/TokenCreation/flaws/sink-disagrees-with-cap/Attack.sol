// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface TokenCreation {
    function transfer(address to, uint256 amount) external returns (bool);
}

// Sends a token straight to the burn address. The supply then shows room that the minter cannot use.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 1) TokenCreation(target).transfer(address(0xdEaD), 1);
    }
}
