// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract WorstCaseTest is Harness {
    function testFirstCallComesAfterEveryV1LockHasEnded() public {
        stake(alice, 5e18);
        stake(bob, 7e18);
        fund(1, 3e18);
        goTo(1, 1000);
        unstake(alice, 1e18);
        lock(alice, 52);
        lockEveryEpoch();
        fundEvery(1, 1e24 + 7);
        wait(2 days);
        upgrade();
        goTo(300, 77);
        checkViewGas(alice);
        stake(alice, 1e18);
        claim(alice);
        for (uint256 i; i < users.length; i++) checkReward(users[i]);
        checkWeight();
    }

    function testLocksEndInEpochsWithoutPots() public {
        stake(alice, 5e18);
        upgrade();
        goTo(2, 500);
        lockEveryEpoch();
        fundEvery(13, 1e22 + 1);
        unstake(alice, 1e18);
        lock(alice, 51);
        goTo(54, 3 days);
        checkViewGas(alice);
        claim(alice);
        wait(WEEK);
        for (uint256 i; i < users.length; i += 3) checkReward(users[i]);
        checkWeight();
    }

    function testDecadesOfSilenceOnBothSidesOfTheSwitch() public {
        stake(alice, 3e26 + 1);
        stake(bob, 1e26);
        lock(bob, 52);
        fundEvery(1, 1e21 + 12345);
        goTo(700, 2 days);
        upgrade();
        check();
        goTo(2600, 5);
        checkViewGas(bob);
        fund(2652, 1e20);
        claim(alice);
        lock(alice, 52);
        goTo(5100, 0);
        checkViewGas(alice);
        leave();
    }
}

contract SequenceTest is Harness {
    function pause() private {
        uint256 kind = between(0, 19);
        if (kind < 5) return;
        if (kind < 13) wait(anyScale(1, WEEK));
        else if (kind < 16) goTo(epochNow() + 1, 0);
        else if (kind < 17) goTo(epochNow(), WEEK - 1);
        else if (kind < 19) wait(between(WEEK, 5 * WEEK));
        else wait(between(45 * WEEK, 60 * WEEK));
    }

    function act(uint256 most) private {
        address who = users[between(0, 3)];
        User storage u = model[who];
        uint256 kind = between(0, 11);
        if (kind < 3) {
            fund(epochNow() + anyScale(0, 52), anyScale(1, most));
        } else if (kind < 5 || (kind < 10 && u.staked == 0)) {
            stake(who, anyScale(1, most));
        } else if (kind < 7) {
            uint256 duration = anyScale(1, 52);
            if (epochNow() + duration > u.lockEnd) lock(who, duration);
            else refuse(who, abi.encodeCall(pool.lock, (duration)), "a lock that is no longer");
        } else if (kind < 10) {
            uint256 amount = kind == 7 ? u.staked : between(1, u.staked);
            if (u.lockEnd <= epochNow()) unstake(who, amount);
            else refuse(who, abi.encodeCall(pool.unstake, (amount)), "unstaking under a lock");
        } else if (kind == 10) {
            claim(who);
        } else {
            withdraw(who);
        }
    }

    function story(uint256 seed, uint256 most, uint256 steps) private {
        uint256 snapshot = vm.snapshotState();
        uint256 start = block.timestamp;
        reseed(seed);
        for (uint256 i; i < 20; i++) {
            act(most);
            pause();
        }
        upgrade();
        for (uint256 i; i < steps; i++) {
            pause();
            checkReward(users[i % 4]);
            if (i % 3 == 0) checkWeight();
            act(most);
        }
        check();
        leave();
        vm.revertToState(snapshot);
        vm.warp(start);
    }

    function testSeededStoriesWithDust() public {
        story(1, 1000, 40);
    }

    function testSeededStoriesAtEveryScale() public {
        for (uint256 seed = 2; seed < 5; seed++) story(seed, 5e26, 40);
    }
}
