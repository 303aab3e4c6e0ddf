// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {GaugeBase} from "./helpers/GaugeBase.sol";

contract RangesTest is GaugeBase {
    function testAncientVotesCountAgainWhenNewerOnesGo() public {
        setRate(1e18);
        for (uint256 i; i < 4; i++) {
            join(i, alice, 1e18, 3 + i);
            join(i, bob, 2e18, 1);
            join(0, user(i), 1e18, MOST_VOTES);
            pass(i == 1 ? 3000 weeks : 300 weeks);
        }
        for (uint256 i = 4; i > 0; i--) {
            vote(0, user(i - 1), 0);
            pass(100 weeks);
            if (i > 1) kill(i - 1, true);
            pass(100 weeks);
        }
        checkAll();
    }

    function testOldLargeVotesRivalNewSmallOnes() public {
        for (uint256 i; i < 5; i++) {
            setRate(0);
            vote(1, alice, MOST_VOTES);
            vote(2, carol, MOST_VOTES / 3);
            pass((75 + 7 * i) * 1 weeks);
            join(1, bob, 5, 1);
            stake(1, alice, 3);
            stake(2, carol, 1);
            setRate(1e6 * 100 ** i);
            pass(1000);
            checkAll();
        }
    }

    // Shares of 2^-20 to 2^-90 of the largest emission, at several times of life.
    function testTheLightestGaugesGetTheirShare() public {
        setRate(TOP_RATE);
        for (uint256 round; round < 4; round++) {
            address who = user(round);
            join(0, who, 1, MOST_VOTES >> round * 2);
            for (uint256 i = 1; i < 5; i++) join(i, who, 2 ** (19 * i), 3 << (96 - 23 * i));
            pass((1024 + 17) * 1 weeks);
        }
        checkAll();
    }

    // With all the votes and a millionth of the stake, a boost falls short of 2.5 by just enough to show.
    function testAMillionthOfTheStakeWithAllTheVotes() public {
        setRate(TOP_RATE);
        for (uint256 i; i < 4; i++) {
            join(i, alice, 2 ** 40, 2 ** (60 + i));
            stake(i, bob, 2 ** 60 + 2 ** 50);
        }
        pass(1 days);
        for (uint256 i; i < 4; i++) stake(i, bob, 1);
        checkAll();
    }

    function testAWhaleInheritsNothingFromTheAgeOfDust() public {
        setRate(TOP_RATE);
        join(1, alice, 1, 3);
        pass(4900 weeks);
        vote(1, alice, 3);
        pass(30 weeks);
        setRate(1000);
        join(1, bob, SUPPLY / 2, 2 ** 50);
        join(1, carol, SUPPLY / 3, 2 ** 47);
        for (uint256 i; i < 4; i++) {
            pass(10 ** i);
            checkAll();
            unstake(1, carol, SUPPLY / 16);
        }
        claim(1, alice);
        claim(1, bob);
    }

    function testDustWithAllTheVotesKeepsItsBoostBesideAWhale() public {
        setRate(TOP_RATE);
        stake(1, bob, SUPPLY - 1);
        join(1, alice, 1, MOST_VOTES);
        uint256[6] memory drops = [uint256(0), 4, 9, 30, 52, 58];
        for (uint256 i; i < 6; i++) {
            restake(1, bob, (SUPPLY - 1) >> drops[i]);
            pass(2e9 >> drops[i] / 2);
            if (i == 0) setRate(TOP_RATE >> 2);
            checkAll();
            if (i == 1) setRate(TOP_RATE >> 6);
        }
    }

    function testTheLargestEmissionForAWholeLife() public {
        setRate(TOP_RATE);
        join(1, alice, 1, MOST_VOTES);
        pass(3e9 - 1);
        join(1, bob, SUPPLY - 1, MOST_VOTES);
        pass(1);
        claim(1, alice);
        claim(1, bob);
        unstake(1, bob, SUPPLY - 1);
        checkAll();
    }

    function testRoundingDoesNotAddUp() public {
        setRate(3);
        join(1, alice, SUPPLY / 3, 5e27);
        join(1, bob, SUPPLY / 5, 1e26);
        join(2, carol, 7, 9e27);
        for (uint256 i; i < 16; i++) {
            pass(1);
            stake(1, bob, 1);
            pass(1);
            claim(1, alice);
        }
        checkAll();
    }
}

contract BoostTest is GaugeBase {
    // One gauge for each ratio of votes to stake. The outsider's votes move V / S across the stakers' ratios.
    function testBoostsAreRightAtEveryRatio() public {
        reseed(1);
        setRate(TOP_RATE);
        for (uint256 i; i < 26; i++) {
            uint256 votes = between(2 ** 60, 2 ** 64);
            join(i, alice, between(2 ** 60, 2 ** 64), votes >> i);
            join(i, bob, between(2 ** 58, 2 ** 60) >> i, votes / 2);
            vote(i, carol, between(0, votes));
        }
        pass(1e8);
        for (uint256 i; i < 26; i++) {
            check(i, alice);
            check(i, bob);
            vote(i, carol, 0);
            check(i, alice);
            check(i, bob);
        }
    }

    // Each round is worth more than all before it, so that errors of opposite signs cannot hide each other.
    function testIdleStakersFollowAMovingGauge() public {
        reseed(2);
        stake(1, alice, 2 ** 40);
        for (uint256 i; i < 6; i++) join(1, user(i), between(2 ** 29, 2 ** 30), between(2 ** 29, 2 ** 30) << 3 * i);
        setRate(2 ** 34);
        for (uint256 round; round < 14; round++) {
            vote(1, carol, between(2 ** 45, 2 ** 46) << round * 5 % 14 * 3 / 2);
            setRate(2 ** (34 + 2 * round));
            pass(1000);
            vote(1, carol, 0);
            checkAll();
        }
    }
}

contract SequencesTest is GaugeBase {
    function play(uint256 seed, uint256 mostStake, uint256 mostVotes, uint256 longest) private {
        reseed(seed);
        setRate(anyScale(1e15, TOP_RATE));
        for (uint256 step; step < 70; step++) {
            (uint256 gauge, address who, uint256 kind) = (between(0, 4) / 2, user(between(0, 3)), between(0, 19));
            if (kind < 7) restake(gauge, who, kind == 0 ? 0 : anyScale(1, mostStake));
            else if (kind < 15) vote(gauge, who, kind == 7 ? 0 : anyScale(1, mostVotes));
            else if (kind < 17) kill(gauge, between(0, 2) == 0);
            else if (kind < 18) setRate(anyScale(0, TOP_RATE));
            else claim(gauge, who);
            if (between(0, 3) != 0) pass(between(1, longest));
            if (step % 35 == 34) checkAll();
        }
    }

    function testASequenceOfSmallValues() public {
        play(3, 20, 20, 2 days);
    }

    function testASequenceOfAllValuesOverWeeks() public {
        play(4, SUPPLY / 12, MOST_VOTES, 2 weeks);
    }

    function testASequenceOfAllValuesOverDecades() public {
        play(5, SUPPLY / 12, MOST_VOTES, 70 weeks);
    }
}
