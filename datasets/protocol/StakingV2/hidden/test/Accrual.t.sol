// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract AccrualTest is Harness {
    function testPotWaitsWhileNothingIsStaked() public {
        stake(alice, 1e24);
        upgrade();
        fund(0, 7e18);
        fund(1, 6e18);
        fund(3, 8e18);
        wait(1 days);
        unstake(alice, 1e24);
        goTo(3, 5 days);
        check();
        stake(bob, 1e24);
        wait(1 days);
        assertNear(pool.earned(bob), 7e18, 2, 0, "earned");
        token.mint(address(pool), 1e18);
        goTo(3, WEEK - 1);
        fund(3, 1e15);
        check();
        wait(1);
        assertNear(pool.earned(bob), 14.001e18, 2, 0, "earned");
        leave();
    }

    function testNoticeLockTopUpAndRelock() public {
        stake(alice, 9e18);
        stake(bob, 4e18);
        lock(bob, 3);
        fundEvery(1, 1e20 + 1);
        goTo(1, 1 days);
        upgrade();
        unstake(alice, 2e18);
        wait(1 days);
        lock(alice, 2);
        wait(1 days);
        stake(alice, 3e18);
        goTo(2, 1 days);
        lock(bob, 3);
        check();
        goTo(3, 0);
        stake(carol, 1e18);
        goTo(5, 0);
        stake(bob, 1e18);
        check();
        wait(2 days);
        lock(bob, 2);
        goTo(9, 1);
        check();
        leave();
    }

    function testFrequentClaimsLoseNothing() public {
        stake(alice, 7e27 + 1);
        stake(bob, 2e27 + 3);
        lock(alice, 52);
        lock(bob, 40);
        upgrade();
        fund(0, 1_500_001);
        for (uint256 i; i < 40; i++) {
            wait(1 + i % 2);
            claim(users[i % 2]);
        }
        leave();
    }

    function oneWeiEarnsHugePotsUnderV1() private {
        stake(alice, 1);
        fund(1, 3e27);
        fund(2, 2e27);
        goTo(2, 6 days);
        upgrade();
        check();
        stake(bob, 4.9e27);
        lock(bob, 52);
        wait(3 days);
        check();
        leave();
    }

    function almostTheWholeSupplyInOnePot() private {
        stake(alice, 1e22);
        stake(bob, 2);
        goTo(1, 0);
        lock(alice, 52);
        fund(1, 1e28 - 1e22 - 2);
        wait(1 days);
        upgrade();
        goTo(1, WEEK - 1);
        check();
        leave();
    }

    function testHugePots() public {
        remember();
        oneWeiEarnsHugePotsUnderV1();
        restart();
        almostTheWholeSupplyInOnePot();
    }
}
