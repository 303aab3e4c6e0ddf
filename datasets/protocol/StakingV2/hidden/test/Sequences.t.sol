// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract WorstCaseTest is Harness {
    function firstCallComesAfterEveryV1LockHasEnded() private {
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

    function aNewcomerMakesTheFirstCallAfterASteepYear() private {
        stake(alice, 5e18);
        goTo(1, 0);
        unstake(alice, 1e18);
        lockSteeply(1);
        fundEvery(1, 1e25 + 7);
        wait(9);
        upgrade();
        goTo(300, 77);
        stake(bob, 1e18);
        for (uint256 i; i < users.length; i += 7) checkReward(users[i]);
    }

    function theFirstCallAlsoClosesV1sFirstPaidEpoch() private {
        stake(alice, 5e18);
        goTo(1, 0);
        lockSteeply(1);
        fundEvery(1, 1e25 + 7);
        goTo(2, 9);
        upgrade();
        goTo(55, 77);
        token.mint(bob, 2e18);
        vm.prank(bob);
        token.approve(address(pool), 2e18);
        send(bob, abi.encodeCall(pool.stake, (1e18)));
        checkReward(users[4]);
    }

    function testTheFirstCallHasTheMostToDo() public {
        remember();
        firstCallComesAfterEveryV1LockHasEnded();
        restart();
        aNewcomerMakesTheFirstCallAfterASteepYear();
        restart();
        theFirstCallAlsoClosesV1sFirstPaidEpoch();
    }

    function testTheLongestLockComesBackAfterTwoCatchUps() public {
        stake(alice, 5e26);
        goTo(1, 0);
        unstake(alice, 1e18);
        lock(alice, 52);
        lockSteeply(1);
        fundEvery(1, 1e25 + 7);
        wait(9);
        upgrade();
        goTo(54, 77);
        fund(54, 1);
        lockSteeply(1);
        fundEvery(1, 1e25 + 7);
        goTo(120, 5);
        checkViewGas(alice);
        claim(alice);
        withdraw(alice);
    }

    function testLocksEndEveryOtherEpochAndNothingElseIsStored() public {
        for (uint256 first; first < 2; first++) {
            uint256 snapshot = vm.snapshotState();
            goTo(first, 0);
            lockSteeply(2);
            fund(first, 1e27);
            wait(9);
            upgrade();
            goTo(60, 77);
            stake(bob, 1e18);
            checkReward(users[users.length - 1]);
            vm.revertToState(snapshot);
            vm.warp(GENESIS);
        }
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
            // Half of the pots are near the cap, on either side of it.
            (uint256 weight,) = totalAt(block.timestamp);
            uint256 near = 1 + weight / WEEK * between(1, 120) / 10_000;
            if (between(0, 1) == 0 && near < most) fund(epochNow() + between(0, 1), near);
            else fund(epochNow() + anyScale(0, 52), anyScale(1, most));
        } else if (kind < 5 || (kind < 10 && u.staked == 0)) {
            stake(who, between(0, 1) == 0 ? anyScale(1, most) : between(1, most));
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
        story(1, 10_000, 40);
    }

    function testSeededStoriesAtEveryScale() public {
        for (uint256 seed = 2; seed < 5; seed++) story(seed, 3e26, 40);
    }
}
