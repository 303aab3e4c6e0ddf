// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface WithdrawalQueue {
    function deposit(uint256 assets) external returns (uint256 shares);
    function request(uint256 lane, uint256 shares) external returns (uint256 id);
    function cancel(uint256 id, uint256 most) external returns (uint256 returned);
    function claim(uint256 id) external returns (uint256 assets);
    function report(uint256 assets) external;
    function fill(uint256 limit) external returns (uint256 assets);
    function price() external view returns (uint256);
    function balanceOf(address holder) external view returns (uint256);
    function freeShares() external view returns (uint256);
    function waitingShares() external view returns (uint256);
    function status(uint256 id) external view returns (address owner, uint256 shares, uint256 rate, uint256 claimable);
}

// The stranger may hold shares too, and its deposits may fill any ripe request early. So each report is worked out
// from the shares that there are, at a time when all that wait have one rate.
contract Leaving is Scene {
    uint256 constant ONE = 1e18;
    uint256 constant LOW = 0.8e18;
    uint256 constant HIGH = 1.2e18;
    WithdrawalQueue queue;
    address token;
    address alice;
    address bob;
    address carol;
    address manager;
    uint256 hers;
    uint256 half; // of bob's shares

    function story() internal override {
        (alice, bob, carol, manager) = (party("alice"), party("bob"), party("carol"), party("manager"));
        token = address(coin("asset", Hooks.None));
        (hers, half) = (amount(1e21, 1e23), amount(1e21, 1e23));
        uint256 late = amount(1e19, 1e20);
        queue = WithdrawalQueue(deploy("WithdrawalQueue", party("deployer"), abi.encode(token, manager)));

        step("alice deposits", alice);
        expect(queue.deposit(hers) == hers, "a share costs one asset at first");
        step("bob deposits", bob);
        queue.deposit(2 * half);
        step("alice asks to leave", alice);
        uint256 first = known(queue.request(0, hers));
        step("the manager reports a loss", manager);
        report(LOW, LOW);
        step("bob queues half of his shares", bob);
        uint256 second = known(queue.request(1, half));
        step("the manager reports a gain", manager);
        report(HIGH, LOW);
        uint256 strangers = (queue.freeShares() - half) * (HIGH - LOW) / ONE + 1;
        strangerMayGain(token, strangers);

        step("carol deposits, which serves the queue", carol);
        queue.deposit(late);
        step("bob cancels a part of his request", bob);
        (uint256 taken, uint256 kept) = cancel(second);
        step("the manager fills what is ripe", manager);
        queue.fill(type(uint256).max);
        step("bob queues all of his free shares", bob);
        uint256 third = known(queue.request(2, kept));
        step("the manager reports no change", manager);
        report(HIGH, HIGH);
        step("the manager fills again", manager);
        queue.fill(type(uint256).max);

        step("alice claims", alice);
        queue.claim(first);
        expectLoss(alice, token, hers - hers * LOW / ONE, "alice bears the loss and no more");
        step("bob claims", bob);
        uint256 paid = queue.claim(second) + queue.claim(third);
        expect(paid == (half - taken) * LOW / ONE + kept * HIGH / ONE, "only bob's free shares earn the gain");
        expect(gained(bob, token) >= int256(paid) - int256(2 * half), "bob is paid");
        check("carol stays");
        expect(queue.balanceOf(carol) == late * ONE / HIGH && queue.price() == HIGH, "carol keeps her shares' worth");
        expect(queue.balanceOf(alice) == 0 && queue.balanceOf(bob) == 0, "those who left have no shares");
        // Each of the three claims rounds off less than one asset.
        int256 left = int256(hers + 2 * half + late) - int256(hers * LOW / ONE + paid + strangers + 3);
        expect(gained(manager, token) >= left, "the manager pays only for filled shares");
    }

    // More than 1e18 shares are free, so rounding the assets up does not move the price.
    function report(uint256 price, uint256 rate) private {
        queue.report((queue.freeShares() * price + queue.waitingShares() * rate + ONE - 1) / ONE);
        expect(queue.price() == price, "the price follows the report");
    }

    function cancel(uint256 id) private returns (uint256 taken, uint256 free) {
        (, taken,,) = queue.status(id);
        if (taken > half / 2) taken = half / 2;
        free = half + taken * LOW / HIGH;
        if (taken != 0) queue.cancel(id, half / 2);
        expect(queue.balanceOf(bob) == free, "cancelled shares come back at their worth");
    }
}
