// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {GaugeBase, IGauges} from "./helpers/GaugeBase.sol";
import "./Ranges.t.sol";
import "./Scale.t.sol";

contract CallsTest is GaugeBase {
    function testOnlyTheControllerSets() public {
        address[3] memory others = [alice, mallory, address(this)];
        for (uint256 i; i < 3; i++) {
            refuses(others[i], abi.encodeCall(IGauges.setRate, (1)), "a stranger's rate");
            refuses(others[i], abi.encodeCall(IGauges.setVotes, (1, others[i], 1)), "a stranger's votes");
            refuses(others[i], abi.encodeCall(IGauges.setKilled, (1, true)), "a stranger's kill");
        }
    }

    function testStakesMoveTokensAndCheckAmounts() public {
        refuses(alice, abi.encodeCall(IGauges.stake, (1, 1)), "a stake without tokens");
        coin.endow(alice, 100, address(rewards));
        stake(1, alice, 10);
        stake(1, bob, 50);
        stake(2, alice, 20);
        stake(1, alice, 1);
        assertEq(coin.balanceOf(alice), 69, "what is left");
        refuses(alice, abi.encodeCall(IGauges.stake, (1, 0)), "a stake of nothing");
        refuses(alice, abi.encodeCall(IGauges.stake, (1, 2 ** 128 + 1)), "a huge stake");
        refuses(alice, abi.encodeCall(IGauges.unstake, (1, 0)), "unstaking nothing");
        refuses(alice, abi.encodeCall(IGauges.unstake, (1, 12)), "unstaking too much");
        refuses(alice, abi.encodeCall(IGauges.unstake, (1, 2 ** 128 + 1)), "unstaking a huge amount");
        refuses(bob, abi.encodeCall(IGauges.unstake, (2, 1)), "unstaking from another gauge");
        unstake(1, alice, 1);
        unstake(1, alice, 10);
        assertEq(coin.balanceOf(alice), 80, "what came back");
        refuses(alice, abi.encodeCall(IGauges.unstake, (1, 1)), "unstaking twice");
    }

    function testNothingIsEarnedWithoutARateOrAnActiveGauge() public {
        claim(1, alice);
        join(1, alice, 5, 5);
        pass(100);
        vote(1, alice, 0);
        setRate(1e18);
        vote(2, bob, 9);
        pass(100);
        kill(1, true);
        vote(1, alice, 5);
        pass(100);
        assertEq(claim(1, alice) + claim(2, bob), 0, "earnings");
        kill(1, false);
        pass(1);
        claim(1, alice);
    }

    function testARateCountsFromItsSecond() public {
        join(0, alice, 1e18, 3);
        join(type(uint256).max, bob, 1, 1);
        uint64[5] memory rates = [uint64(1e9), 7e12, 7e12, 0, type(uint64).max];
        for (uint256 i; i < 5; i++) {
            setRate(rates[i]);
            pass(10);
            checkAll();
        }
    }

    function testAnEmptyGaugeYieldsToTheOthersAtOnce() public {
        setRate(1e18);
        join(1, alice, 1e18, 1e18);
        vote(2 ** 160 + 1, carol, 9e18);
        pass(100);
        stake(2 ** 160 + 1, bob, 1);
        pass(100);
        unstake(2 ** 160 + 1, bob, 1);
        pass(100);
        checkAll();
        stake(2 ** 160 + 1, carol, 4);
        pass(100);
        checkAll();
    }

    function testAKilledGaugeKeepsItsEarningsVotesAndStakes() public {
        setRate(1e18);
        join(1, alice, 1e18, 1e18);
        join(2, bob, 2e18, 4e18);
        kill(2, false);
        pass(1 weeks);
        kill(2, true);
        kill(2, true);
        pass(1 weeks);
        join(2, carol, 1e18, 1e18);
        unstake(2, bob, 5e17);
        pass(1 weeks);
        claim(2, bob);
        checkAll();
        kill(2, false);
        pass(1 weeks);
        checkAll();
    }

    function testVotesHalveExactlyAtTheTurnOfTheWeek() public {
        pass(1 weeks - START % 1 weeks - 1);
        setRate(1e18);
        for (uint256 i; i < 3; i++) {
            join(i, alice, 1e18, 1);
            join(9, user(i), 1e18, 1);
            pass(1);
        }
        checkAll();
        pass(1 weeks);
        vote(0, alice, 1);
        pass(1 weeks);
        checkAll();
    }

    function testOthersCallsChangeAnIdleStakersBoost() public {
        setRate(1e18);
        join(1, alice, 1e18, 1e18);
        join(1, bob, 3e18, 1e17);
        pass(100);
        vote(1, carol, 5e18);
        pass(100);
        stake(1, mallory, 40e18);
        pass(100);
        checkAll();
        vote(1, carol, 0);
        pass(100);
        unstake(1, mallory, 40e18);
        pass(100);
        claim(1, alice);
        claim(1, mallory);
        checkAll();
    }

    function testGiftsAndVisitsWithinASecondChangeNothing() public {
        setRate(1e18);
        join(1, alice, 1e6, 7);
        join(2, bob, 1e6, 7);
        coin.mint(address(rewards), 1e20);
        prize.mint(address(rewards), 1e20);
        pass(1000);
        join(1, mallory, 2 ** 79, MOST_VOTES);
        assertEq(claim(1, mallory), 0, "a visitor's earnings");
        unstake(1, mallory, 2 ** 79);
        vote(1, mallory, 0);
        pass(1000);
        claim(1, alice);
        checkAll();
    }
}
