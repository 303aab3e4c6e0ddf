// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";

contract DepositsTest is MarketBase {
    // Half of the pool is lent, against collateral that covers it down to a price of about a half.
    function busy(uint256 rate) private {
        open(1e18, rate, 1000e18);
        lend(bob, 1000e18);
        lend(carol, 1000e18);
        lend(mallory, 7000e18);
        skip(REST);
        loan(user(0), 10_000e18, 5000e18);
    }

    function testWithdrawalsAreBoundedAndPaidOnce() public {
        busy(0);
        assertEq(collect(bob), 0, "collected without a withdrawal");
        refuse(admin, abi.encodeCall(market.withdraw, (1e18)), "a withdrawal without a stake");
        refuse(bob, abi.encodeCall(market.withdraw, (market.stakeOf(bob) + 1)), "a withdrawal above the stake");
        withdraw(bob, 100e18);
        skip(REST);
        withdraw(bob, 200e18);
        skip(REST);
        lend(bob, 50e18);
        skip(REST);
        lend(bob, 20e18);
        skip(REST);
        about(market.stakeOf(bob), 770e18, "stake");
        about(collect(bob), 300e18, "collected");
        assertEq(collect(bob), 0, "collected again");
        withdraw(bob, market.stakeOf(bob));
        uint256 paid = collect(bob);
        skip(REST);
        about(paid + collect(bob), 770e18, "collected");
        assertLe(market.stakeOf(bob), slack(770e18), "the stake left");
        about(yardstick(), 1000e18, "the yardstick");
    }

    function testHastyOrdersAreRefusedOrHonoured() public {
        busy(0);
        uint256 stake = 1000e18;
        uint256 asked;
        for (uint256 i; i < 12; i++) {
            if (i % 4 < 2) {
                if (attempt(bob, abi.encodeCall(market.lend, (30e18)))) stake += 30e18;
            } else if (attempt(bob, abi.encodeCall(market.withdraw, (70e18)))) {
                asked += 70e18;
            }
            skip(i % 3 * 35 minutes);
        }
        skip(REST);
        about(collect(bob), asked, "collected");
        about(market.stakeOf(bob), stake - asked, "stake");
    }

    function testNobodyTakesALeaversCash() public {
        busy(0);
        withdraw(bob, 600e18);
        loan(user(1), 1e24, 4000e18);
        withdraw(carol, 400e18);
        attempt(user(1), abi.encodeCall(market.borrow, (1e18)));
        bool accepted = attempt(mallory, abi.encodeCall(market.withdraw, (500e18)));
        skip(REST);
        attempt(user(1), abi.encodeCall(market.borrow, (1e18)));
        about(collect(bob), 600e18, "collected");
        about(collect(carol), 400e18, "collected");
        if (accepted) about(collect(mallory), 500e18, "collected for a withdrawal that was accepted");
        repay(user(1), 900e18);
        borrow(user(1), 900e18);
    }

    function testLeavingOrJoiningAheadOfTheLiquidatorGainsNothing() public {
        busy(0);
        post(0.25e18);
        uint256 stake = yardstick();
        withdraw(bob, market.stakeOf(bob));
        lend(user(1), 1e24);
        skip(30 days);
        about(collect(bob), stake, "collected");
        liquidate(user(0), ALL);
        about(yardstick(), stake, "the yardstick");
        about(market.stakeOf(user(1)), 1e24, "the new stake");
    }

    function testLaterFallsDoNotReachALeaver() public {
        for (uint256 k; k < 2; k++) {
            busy(TOP_RATE);
            skip(k * 3599);
            withdraw(bob, 900e18);
            lend(user(1), 500e18);
            skip(REST);
            (uint256 stake, uint256 joined) = (yardstick(), market.stakeOf(user(1)));
            skip(1);
            post(0.1e18);
            skip(k * 90 days);
            uint256 fallen = yardstick();
            atLeast(collect(bob), 900e18, "collected");
            atLeast(joined, 500e18, "the new stake");
            about(market.stakeOf(user(1)), joined * fallen / stake, "the new stake after the fall");
            atLeast(yardstick(), fallen, "the yardstick");
        }
    }

    // The change to the loan is the first call since the lender joined, at a price that has passed.
    function testLaterChangesToALoanDoNotRepriceAJoiner() public {
        busy(0);
        post(0.25e18);
        lend(user(1), 1000e18);
        skip(REST);
        for (uint256 k; k < 5; k++) {
            uint256 snapshot = vm.snapshotState();
            post(k < 3 ? 0.4e18 : 1e18);
            (uint256 stake, uint256 joined) = (yardstick(), market.stakeOf(user(1)));
            if (k == 0) pledge(user(0), 10_000e18);
            else if (k == 1) repay(user(0), 3000e18);
            else if (k == 2) liquidate(user(0), ALL);
            else if (k == 3) release(user(0), 3000e18);
            else borrow(user(0), 2000e18);
            about(market.stakeOf(user(1)), joined * yardstick() / stake, "the new stake");
            vm.revertToState(snapshot);
        }
    }

    // Orders a few seconds apart, at very different prices: none may get its terms from another.
    function testLeaversDoNotPayForEachOther() public {
        uint64[3][5] memory paths = [
            [uint64(1e18), 0.1e18, 0.1e18],
            [uint64(0.1e18), 1e18, 1e18],
            [uint64(1e18), 0.1e18, 0.3e18],
            [uint64(0.1e18), 1e18, 0.3e18],
            [uint64(0.3e18), 0.1e18, 1e18]
        ];
        busy(0);
        for (uint256 k; k < 10; k++) {
            uint256 snapshot = vm.snapshotState();
            uint256[3] memory marks;
            for (uint256 i; i < 3; i++) {
                skip(5);
                post(paths[k / 2][i]);
                marks[i] = yardstick();
                if (i == 0) withdraw(mallory, 3000e18);
                if (i == 1) withdraw(bob, 500e18);
                if (i == 1) withdraw(carol, 300e18);
            }
            skip(REST);
            uint256 lowest = min(marks[1], marks[2]);
            if (k % 2 == 0) atLeast(collect(bob), 500e18 * lowest / marks[1], "collected by the later leaver");
            atLeast(collect(mallory), 3000e18 * min(marks[0], lowest) / marks[0], "collected by the first leaver");
            if (k % 2 == 1) atLeast(collect(bob), 500e18 * lowest / marks[1], "collected by the later leaver");
            atLeast(collect(carol), 300e18 * lowest / marks[1], "collected by the last leaver");
            atLeast(yardstick(), marks[2], "the yardstick");
            repay(user(0), ALL);
            uint256 stakes = yardstick() + market.stakeOf(bob) + market.stakeOf(carol) + market.stakeOf(mallory);
            about(stakes, asset.balanceOf(address(market)), "all stakes");
            vm.revertToState(snapshot);
        }
    }

    // The first lender leaves during a dip but for a crumb, which may then collect the whole recovery.
    function testAnInflatedCrumbDoesNotRobTheNextLender() public {
        open(1e33, TOP_RATE, 0);
        lend(mallory, 1e28);
        skip(REST);
        loan(user(0), 1e13, 1e27);
        post(1e3);
        withdraw(mallory, min(market.stakeOf(mallory), 9e27) - 5);
        post(1e33);
        repay(user(0), ALL);
        skip(REST);
        collect(mallory);
        lend(bob, 12_345);
        lend(carol, 1e20);
        skip(REST);
        atLeast(market.stakeOf(bob), 12_345, "a small stake");
        withdraw(carol, market.stakeOf(carol));
        skip(REST);
        atLeast(collect(carol), 1e20, "collected");
    }

    function testTheMarketOutlivesDeepLosses() public {
        open(1e18, 0, 1e29);
        for (uint256 i; i < 2; i++) {
            post(1e18);
            loan(user(i), 4e29, asset.balanceOf(address(market)));
            post(5e14);
            liquidate(user(i), ALL);
            uint256 stake = yardstick();
            lend(user(10 + i), 1e29);
            lend(user(20 + i), 999);
            skip(REST);
            about(yardstick(), stake, "the yardstick");
            about(market.stakeOf(user(10 + i)), 1e29, "a large stake");
            about(market.stakeOf(user(20 + i)), 999, "a small stake");
        }
        withdraw(user(11), 9e28);
        skip(REST);
        about(collect(user(11)), 9e28, "collected");
    }

    function testEveryoneLeavesAndTheMarketStartsAgain() public {
        open(1e18, TOP_RATE, 1000e18);
        loan(bob, 1e24, 1000e18);
        skip(100 days);
        repay(bob, ALL);
        uint256 cash = asset.balanceOf(address(market));
        withdraw(alice, min(yardstick(), cash));
        lend(carol, 5e18);
        skip(REST);
        about(collect(alice), cash, "collected");
        atLeast(market.stakeOf(carol), 5e18, "the new stake");
    }
}
