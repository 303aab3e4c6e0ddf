// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract CapTest is Harness {
    function testCapBeginsToBindWithinAnEpoch() public {
        stake(alice, 4e27);
        stake(bob, 1e27);
        lock(alice, 1);
        upgrade();
        // The weight falls to the cap's level exactly in the middle of the epoch.
        fund(0, 7e25);
        goTo(0, WEEK / 2 - 1);
        for (uint256 i; i < 4; i++) {
            checkReward(alice);
            checkReward(bob);
            wait(1);
        }
        goTo(0, 5 days);
        check();
        stake(carol, 3e27);
        goTo(1, 1 days);
        check();
        leave();
    }

    function testCapBeginsToBindBetweenTwoSeconds() public {
        stake(alice, 4e27);
        stake(bob, 1e27);
        lock(alice, 1);
        upgrade();
        // The weight passes the cap's level about half a second before the middle of the epoch.
        fund(0, 7e25 + 3e19);
        goTo(0, WEEK / 2 - 2);
        for (uint256 i; i < 4; i++) {
            checkReward(alice);
            checkReward(bob);
            wait(1);
        }
    }

    function testPotExactlyAtTheCap() public {
        stake(alice, 100e18);
        upgrade();
        fund(0, 1e18);
        wait(1 days);
        claim(alice);
        goTo(1, 1);
        checkReward(alice);
    }

    function testOnePotLastsForDecades() public {
        stake(alice, 1e24 + 1);
        stake(bob, 2e24);
        lock(bob, 52);
        fund(0, 6e25 + 12345);
        upgrade();
        // The pot runs out in epoch 1098.
        uint16[9] memory stops = [52, 53, 54, 55, 1097, 1098, 1099, 1100, 4000];
        for (uint256 i; i < stops.length; i++) {
            uint256 snapshot = vm.snapshotState();
            goTo(stops[i], i % 3 * 2 days);
            checkReward(bob);
            stake(carol, 5e24);
            wait(3 days);
            checkReward(alice);
            checkReward(carol);
            vm.revertToState(snapshot);
            vm.warp(GENESIS);
        }
    }

    function testACenturyAtTheCapAndThenWhalesLock() public {
        stake(alice, 1);
        fund(0, 2e27);
        upgrade();
        // A lock runs for half of the time.
        for (uint256 i; i < 50; i++) {
            lock(alice, 52);
            wait(103 * WEEK);
        }
        stake(bob, 4e27);
        stake(carol, 3.9e27);
        lock(bob, 4);
        lock(carol, 5);
        wait(3 days);
        check();
        wait(55 * WEEK);
        check();
        fund(epochNow(), 1e25);
        leave();
    }

    function testLocksEndInNeighbouringEpochsAcrossCalls() public {
        stake(alice, 1e24);
        lockEveryEpoch();
        fundEvery(3, 3e22);
        upgrade();
        for (uint256 gap = 1; gap < 10; gap++) {
            wait(gap * WEEK + 1);
            fund(epochNow() + 1, 1e21);
            checkReward(users[3 + epochNow()]);
        }
        wait(4 * WEEK);
        for (uint256 i; i < users.length; i++) checkReward(users[i]);
    }
}
