// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IGaugeRewards {
    function setRate(uint64 rate) external;
    function setVotes(uint256 gauge, address account, uint96 votes) external;
    function setKilled(uint256 gauge, bool killed) external;
    function stake(uint256 gauge, uint256 amount) external;
    function unstake(uint256 gauge, uint256 amount) external;
    function claim(uint256 gauge) external returns (uint256);
    function earned(uint256 gauge, address account) external view returns (uint256);
}

contract GaugeRewardsTest is Test {
    PlainToken private coin = new PlainToken(18);
    PlainToken private prize = new PlainToken(18);
    IGaugeRewards private rewards;

    function setUp() public {
        vm.warp(3000 weeks);
        rewards = IGaugeRewards(deploy("GaugeRewards", abi.encode(coin, prize, admin)));
        vm.prank(admin);
        rewards.setRate(1e18);
    }

    function join(uint256 gauge, address who, uint256 amount, uint96 votes) private {
        coin.endow(who, amount, address(rewards));
        vm.prank(who);
        rewards.stake(gauge, amount);
        vm.prank(admin);
        rewards.setVotes(gauge, who, votes);
    }

    function expect(uint256 found, uint256 exact) private pure {
        assertNear(found, exact, exact / 1e6 + 2, 0, "earnings");
    }

    function testALoneStakerGetsEverything() public {
        join(1, alice, 5e18, 1e18);
        skip(100);
        vm.prank(alice);
        rewards.unstake(1, 5e18);
        vm.prank(alice);
        rewards.claim(1);
        assertEq(coin.balanceOf(alice), 5e18, "the stake");
        expect(prize.balanceOf(alice), 100e18);
    }

    function testVotesBoostAStaker() public {
        join(1, alice, 5e18, 1e18);
        join(1, bob, 5e18, 0);
        skip(300);
        expect(rewards.earned(1, alice), 200e18);
        expect(rewards.earned(1, bob), 100e18);
    }

    function testVotesHalveAndAKilledGaugeEarnsNothing() public {
        join(1, alice, 5e18, 2e18);
        vm.warp(3001 weeks);
        join(2, bob, 7e18, 3e18);
        skip(100);
        vm.prank(admin);
        rewards.setKilled(1, true);
        skip(10);
        expect(rewards.earned(1, alice), 604_825e18);
        expect(rewards.earned(2, bob), 85e18);
    }
}
