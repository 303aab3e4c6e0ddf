// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PoolBase} from "./helpers/PoolBase.sol";

contract PrecisionTest is PoolBase {
    function testWipeOutsEndDepositsButKeepEarnings() public {
        fund(MAX, 10 hours);
        for (uint256 i; i < 8; i++) {
            join(i < 3 ? i : MALLORY, i % 2 == 0 ? MAX : 1);
            pass(600);
            if (i % 4 == 0) liquidateDownTo(1, MAX);
            liquidateDownTo(0, MAX);
            checkAll();
        }
        join(ALICE, 1);
        pass(600);
        liquidate(1, MAX);
        closeOut();
    }

    // Each of Bob's ideal values is about 2^-128 short of a whole number.
    function testAHairBelowAWholeNumberIsNotRoundedUp() public {
        deposit(ALICE, MAX - 1);
        join(BOB, 1);
        fund(MAX - 1, 7);
        pass(7);
        liquidate(1, MAX - 1);
        assertEq(pool.activeOf(bob), 0, "active");
        assertEq(pool.collateralOf(bob), 0, "collateral");
        assertEq(pool.rewardOf(bob), 0, "reward");
        closeOut();
    }

    // The same after a history that leaves nothing round, and with calls of Bob's along the way.
    function testAHairBelowAWholeNumberAfterALongHistory() public {
        reseed(7);
        for (uint256 round; round < 8; round++) {
            join(CAROL, between(1, MAX));
            liquidateDownTo(anyScale(1, ideal.active - 1), between(0, MAX));
            liquidateDownTo(0, between(0, MAX));
            uint256 state = vm.snapshotState();
            deposit(ALICE, MAX - 1);
            join(BOB, 1);
            if (round % 2 == 0) claim(BOB);
            fund(MAX - 1, 7);
            pass(7);
            liquidate(1, MAX - 1);
            assertEq(pool.activeOf(bob) + pool.collateralOf(bob) + pool.rewardOf(bob), 0, "Bob's three values");
            check(ALICE);
            vm.revertToState(state);
        }
    }

    // Paid at par, a unit of deposit earns ever nearer to one unit. A last payment then takes it past that.
    function testEarningsThatCreepUpToARoundNumberAndPassIt() public {
        join(ALICE, 1 << 127);
        for (uint256 i; i < 8; i++) {
            liquidate(ideal.active - 1, ideal.active - 1);
            if (i != 7) join(i < 2 ? i + 1 : MALLORY, (1 << 127) - 1);
        }
        checkAll();
        liquidateDownTo(0, MAX);
        closeOut();
    }

    // Deposits join at several hours between two liquidations, and their owners return much later.
    function testDepositsOfQuietHoursAreEachRemembered() public {
        reseed(8);
        fund(MAX, 20 days);
        for (uint256 round; round < 6; round++) {
            join(MALLORY, between(1, MAX / 8));
            liquidateDownTo(anyScale(1, ideal.active - 1), between(0, MAX));
            for (uint256 i; i < 3; i++) join(i, between(1, MAX / 8));
            deposit(MALLORY, 9);
            withdraw(MALLORY, 9);
            pass(2 hours);
            for (uint256 i; i <= round; i++) {
                join(MALLORY, between(MAX / 16, MAX / 8));
                liquidateDownTo(i == 3 ? 0 : anyScale(1, 1 << 40), between(0, MAX));
            }
            checkAll();
        }
        closeOut();
    }

    function testFractionsOfAUnitKeepEarning() public {
        deposit(ALICE, 1);
        deposit(BOB, 2);
        join(CAROL, 4);
        liquidateDownTo(2, MAX);
        fund(MAX, 1000);
        pass(300);
        claim(ALICE);
        withdrawAll(CAROL);
        deposit(BOB, 1);
        withdraw(BOB, 1);
        pass(300);
        checkAll();
        liquidateDownTo(0, MAX);
        closeOut();
    }

    // A large withdrawal leaves the whole absolute error of a large deposit in a tiny one.
    function testWhatAWhaleLeavesBehindEarnsItsExactShare() public {
        for (uint256 round; round < 6; round++) {
            uint256 state = vm.snapshotState();
            reseed(20 + round);
            join(CAROL, 1 << 127);
            liquidateDownTo((MAX >> (2 + 23 * round)) / 3, 1);
            deposit(ALICE, between(MAX / 4, MAX / 3));
            join(BOB, between(MAX / 4, MAX / 3));
            for (uint256 i; i < 24; i++) liquidate(anyScale(1, MAX >> 10), between(0, MAX));
            for (uint256 i; i < 3; i++) withdrawAll(i);
            fund(MAX, 100);
            pass(100);
            if (ideal.active != 0) liquidateDownTo(0, MAX);
            checkAll();
            vm.revertToState(state);
        }
    }

    // Alice never calls while her deposit shrinks by 2^300, and the pool is small whenever it earns.
    function testAnUntouchedDepositEarnsThroughNearWipeOuts() public {
        uint8[5] memory cuts = [127, 64, 63, 43, 31];
        for (uint256 round; round < cuts.length; round++) {
            uint256 state = vm.snapshotState();
            join(CAROL, MAX);
            liquidateDownTo((MAX >> (15 * round + 3)) - 1, 0);
            withdrawAll(CAROL);
            join(ALICE, room());
            liquidateDownTo(1, MAX);
            for (uint256 lost; lost < 170; lost += cuts[round]) {
                join(BOB, (1 << cuts[round]) + 12345);
                liquidateDownTo(2, MAX);
                fund(MAX / 8, 60);
                pass(60);
                liquidateDownTo(1, MAX);
                check(ALICE);
            }
            checkAll();
            claim(ALICE);
            check(ALICE);
            vm.revertToState(state);
        }
    }

    // What is left of the first deposit passes through 2^-32, 2^-64 and so on, exactly.
    function testLiquidationsThatLeaveExactPowersOfTwo() public {
        fund(MAX, 1 days);
        join(ALICE, 1 << 40);
        for (uint256 i; i < 20; i++) {
            liquidateDownTo(1 << 8, MAX);
            join(i < 6 ? BOB : CAROL, (1 << 40) - (1 << 8));
        }
        closeOut();
    }

    // Each deposit of Alice's earns half a unit after it has shrunk by 2^257. The halves add up.
    function testTheLastCrumbsOfManyDepositsAddUp() public {
        for (uint256 round; round < 12; round++) {
            join(CAROL, MAX);
            liquidateDownTo((1 << 64) + (1 << 58), 0);
            withdrawAll(CAROL);
            join(ALICE, room());
            liquidateDownTo(1, 0);
            join(BOB, room());
            liquidateDownTo(1, 0);
            join(BOB, 1);
            liquidateDownTo(1, 0);
            if (round % 4 == 3) check(ALICE);
            liquidateDownTo(0, MAX);
        }
        closeOut();
    }

    function testSmallGainsAfterHugeOnesAreKept() public {
        join(ALICE, 9);
        fund(MAX - 1000, 10);
        pass(10);
        for (uint256 i; i < 8; i++) liquidate(1, MAX);
        deposit(BOB, MAX / 3);
        join(CAROL, room());
        for (uint256 i; i < 30; i++) {
            fund(1, 3);
            pass(2);
            liquidate(1, 1);
        }
        closeOut();
    }

    function testFrequentCallsLoseNothing() public {
        deposit(ALICE, 1000);
        join(BOB, 2001);
        fund(100, 365 days);
        for (uint256 i; i < 40; i++) {
            liquidate(1, 2);
            pass(4 days + 1);
            claim(ALICE);
            if (i % 2 == 0) withdraw(BOB, 1);
            else deposit(BOB, 1);
            if (i % 3 == 0) fund(1, 200 days + i);
        }
        checkAll();
        pass(365 days);
        closeOut();
    }
}
