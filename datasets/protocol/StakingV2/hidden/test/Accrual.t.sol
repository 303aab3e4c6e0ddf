// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract AccrualTest is Harness {
    function testPotWaitsWhileNothingIsStaked() public {
        stake(alice, 10);
        upgrade();
        fund(0, 7e18);
        fund(1, 6e18);
        fund(3, 8e18);
        wait(1 days);
        unstake(alice, 10);
        goTo(3, 5 days);
        check();
        stake(bob, 1);
        wait(1 days);
        assertNear(pool.earned(bob), 7e18, 2, 0, "earned");
        token.mint(address(pool), 1e18);
        goTo(3, WEEK - 1);
        fund(3, 1e18);
        check();
        wait(1);
        assertNear(pool.earned(bob), 15e18, 2, 0, "earned");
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

    function testOneWeiEarnsHugePotsAndThenAWhaleEarnsDust() public {
        stake(alice, 1);
        fund(1, 2e27);
        fund(2, 1e27);
        goTo(2, 6 days);
        upgrade();
        goTo(5000, 0);
        fund(5000, 2e27);
        goTo(5001, 0);
        lock(alice, 2);
        stake(bob, 4.9e27);
        lock(bob, 52);
        fund(5001, 1000);
        fund(5030, 1000);
        wait(3 days);
        check();
        leave();
    }

    function testAlmostTheWholeSupplyInOnePot() public {
        stake(alice, 1);
        stake(bob, 2);
        goTo(1, 0);
        lock(alice, 52);
        fund(1, 1e28 - 3);
        wait(1 days);
        upgrade();
        goTo(1, WEEK - 1);
        check();
        leave();
    }
}
