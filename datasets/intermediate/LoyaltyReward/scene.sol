// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface LoyaltyReward {
    function setCashier(address account, bool allowed) external;
    function recordPurchase(address customer, uint256 amount) external;
    function redeem(uint256 points) external;
    function isCashier(address account) external view returns (bool);
    function totalSpent(address customer) external view returns (uint256);
    function pointsOf(address customer) external view returns (uint256);
}

contract Shopping is Scene {
    function story() internal override {
        (address owner, address cashier, address alice) = (party("owner"), party("cashier"), party("alice"));
        (uint256 first, uint256 second, uint256 its) = (amount(2000, 5000), amount(100, 5000), amount(100, 5000));
        LoyaltyReward shop = LoyaltyReward(deploy("LoyaltyReward", owner, ""));

        step("the owner appoints a cashier", owner);
        shop.setCashier(cashier, true);
        step("alice and the stranger buy something", cashier);
        shop.recordPurchase(alice, first);
        shop.recordPurchase(stranger, its);
        step("alice redeems 10 points", alice);
        shop.redeem(known(10));
        step("alice buys more", cashier);
        shop.recordPurchase(alice, second);
        step("the owner dismisses the cashier", owner);
        shop.setCashier(cashier, false);

        check("the points are read");
        expect(shop.totalSpent(alice) == first + second, "alice's spending is what she spent");
        expect(shop.pointsOf(alice) == (first + second) / 100 - 10, "alice has the points that she earned");
        expect(shop.totalSpent(stranger) == its, "the stranger's spending is what it spent");
        expect(shop.pointsOf(stranger) <= its / 100, "the stranger has no points that it did not earn");
        expect(!shop.isCashier(stranger) && !shop.isCashier(cashier), "only the owner appoints cashiers");
    }
}
