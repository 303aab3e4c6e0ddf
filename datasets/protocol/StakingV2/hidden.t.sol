// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";
import "./Accrual.t.sol";
import "./Cap.t.sol";
import "./Rounding.t.sol";
import "./Sequences.t.sol";

contract RulesTest is Harness {
    function testStakeAndUnstakeRefuseBadAmounts() public {
        stake(alice, 100);
        stake(bob, 500);
        upgrade();
        token.endow(alice, 10, address(pool));
        refuse(alice, abi.encodeCall(pool.stake, (0)), "staking nothing");
        refuse(alice, abi.encodeCall(pool.stake, (11)), "staking more than the balance");
        refuse(alice, abi.encodeCall(pool.stake, (2 ** 96 + 1)), "staking a huge amount");
        refuse(alice, abi.encodeCall(pool.unstake, (0)), "unstaking nothing");
        refuse(alice, abi.encodeCall(pool.unstake, (101)), "unstaking too much");
        refuse(alice, abi.encodeCall(pool.unstake, (2 ** 128 + 1)), "unstaking a huge amount");
        unstake(alice, 99);
        unstake(alice, 1);
        refuse(alice, abi.encodeCall(pool.unstake, (1)), "unstaking what is on notice");
        withdraw(alice);
        claim(carol);
        withdraw(carol);
        check();
        leave();
    }

    function testLockLimits() public {
        stake(alice, 100);
        stake(bob, 100);
        stake(carol, 100);
        lock(alice, 5);
        goTo(2, 9);
        upgrade();
        unstake(carol, 100);
        refuse(carol, abi.encodeCall(pool.lock, (1)), "locking only what is on notice");
        refuse(dave, abi.encodeCall(pool.lock, (1)), "locking nothing");
        refuse(bob, abi.encodeCall(pool.lock, (0)), "a lock of no epochs");
        refuse(bob, abi.encodeCall(pool.lock, (53)), "a lock of 53 epochs");
        refuse(bob, abi.encodeCall(pool.lock, (2 ** 32 + 1)), "a huge lock");
        refuse(alice, abi.encodeCall(pool.lock, (2)), "a shorter lock");
        refuse(alice, abi.encodeCall(pool.lock, (3)), "the same lock");
        lock(alice, 4);
        lock(bob, 1);
        lock(bob, 52);
        check();
    }

    function testLocksAndNoticesEndOnTheSecond() public {
        stake(alice, 100);
        stake(bob, 100);
        lock(alice, 2);
        goTo(1, 50);
        unstake(bob, 30);
        upgrade();
        goTo(1, WEEK - 1);
        refuse(alice, abi.encodeCall(pool.unstake, (1)), "unstaking under a lock from V1");
        withdraw(bob);
        check();
        wait(1);
        check();
        unstake(alice, 1);
        withdraw(bob);
        withdraw(bob);
        goTo(2, WEEK - 1);
        check();
        wait(1);
        check();
    }

    function testFundLimits() public {
        stake(alice, 1e6);
        goTo(3, 0);
        upgrade();
        goTo(5, 0);
        token.endow(bob, 10, address(pool));
        refuse(bob, abi.encodeCall(pool.fund, (5, 0)), "funding nothing");
        refuse(bob, abi.encodeCall(pool.fund, (4, 1)), "funding the past");
        refuse(bob, abi.encodeCall(pool.fund, (58, 1)), "funding past the horizon");
        refuse(bob, abi.encodeCall(pool.fund, (2 ** 32 + 5, 1)), "funding a huge epoch");
        refuse(bob, abi.encodeCall(pool.fund, (6, 11)), "funding more than the balance");
        fund(5, 1);
        fund(57, 1000);
        fund(57, 500);
        goTo(70, 1 days);
        assertNear(pool.earned(alice), 1501, 2, 0, "earned");
        leave();
    }
}

contract SwitchTest is Harness {
    // In epoch 3, Alice has been away since epoch 0 and Bob since his notice in epoch 1. Carol has stake of each
    // kind, and Dave has only just joined.
    function history() private {
        stake(alice, 3e24 + 1);
        stake(bob, 5e24 + 3);
        stake(carol, 7e24 + 5);
        lock(alice, 5);
        for (uint256 e; e < 8; e++) fund(e, 1e21 * (e + 1) + 987_654_321);
        goTo(1, 2 days);
        unstake(bob, 2e24);
        stake(bob, 4e23);
        goTo(3, 1 days);
        unstake(carol, 1e24);
        stake(carol, 6e23);
        unstake(carol, 1e23);
        stake(dave, 9e23);
        lock(dave, 1);
    }

    function switchInTheEpochOfTheLastCall() private {
        history();
        wait(2 days + 1);
        upgrade();
        check();
        wait(1 days);
        check();
        claim(carol);
        claim(dave);
        goTo(4, 3 days);
        check();
        leave();
    }

    function testSwitchWithEpochsThatV1NeverClosed() public {
        history();
        goTo(6, 4 days);
        upgrade();
        check();
        fund(6, 1e18);
        check();
        leave();
    }

    function switchOnTheFirstSecondOfAnEpoch() private {
        history();
        goTo(4, 0);
        upgrade();
        check();
        claim(alice);
        wait(1);
        check();
        leave();
    }

    function switchOnTheLastSecondAndUsersWhoReturnLate() private {
        history();
        goTo(3, WEEK - 1);
        upgrade();
        goTo(4, 1);
        check();
        fund(9, 1e20);
        goTo(7, 5);
        fund(7, 1e20);
        goTo(80, 0);
        fund(80, 1e20);
        check();
        leave();
    }

    function testSwitchAtEachPointOfAnEpoch() public {
        remember();
        switchInTheEpochOfTheLastCall();
        restart();
        switchOnTheFirstSecondOfAnEpoch();
        restart();
        switchOnTheLastSecondAndUsersWhoReturnLate();
    }

    function switchAtGenesisWithV1Unused() private {
        upgrade();
        check();
        stake(alice, 1);
        lock(alice, 1);
        fund(0, 1e18);
        wait(1 days);
        stake(bob, 5);
        leave();
    }

    function onlyWaitingStakeAtTheSwitch() private {
        fund(0, 1e18);
        fund(2, 2e18);
        goTo(2, 1 days);
        stake(alice, 1e21);
        wait(3 days);
        upgrade();
        assertEq(pool.earned(alice), 0, "earned at the switch");
        wait(1 days);
        assertNear(pool.earned(alice), 1e18, 2, 0, "earned");
        leave();
    }

    function v1PotsWithoutTakersSurviveALongSilence() private {
        stake(alice, 1e18);
        fund(1, 5e18);
        goTo(1, 10);
        unstake(alice, 1e18);
        fund(2, 7e18);
        fund(53, 11e18);
        goTo(120, 3 days);
        upgrade();
        goTo(250, 6 days);
        stake(bob, 3e23);
        wait(12 hours);
        assertNear(pool.earned(bob), 9e18, 2, 0, "earned");
        leave();
    }

    function testSwitchWithNoSharingStake() public {
        remember();
        switchAtGenesisWithV1Unused();
        restart();
        onlyWaitingStakeAtTheSwitch();
        restart();
        v1PotsWithoutTakersSurviveALongSilence();
    }

    function testSwitchAroundTheEndOfV1sHorizon() public {
        stake(alice, 4e27 + 1);
        stake(bob, 3e27);
        lock(bob, 52);
        fund(51, 1e18 + 1);
        fund(52, 2e18 + 1);
        for (uint256 e = 51; e < 55; e++) {
            uint256 snapshot = vm.snapshotState();
            goTo(e, 1 days);
            upgrade();
            check();
            goTo(e + 54, 1 days);
            claim(bob);
            checkReward(alice);
            vm.revertToState(snapshot);
            vm.warp(GENESIS);
        }
    }
}
