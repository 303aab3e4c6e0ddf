// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {GaugeBase} from "./helpers/GaugeBase.sol";

// Every call of every suite is held to its budget. These build the states in which that is hardest.
contract ScaleTest is GaugeBase {
    // One transaction for the whole crowd, which is much quicker than one for each call.
    function gather(uint256 count, bool apart) external {
        reseed(count);
        for (uint256 i; i < count; i++) {
            (uint256 gauge, address who) = apart ? (i << 200, alice) : (1, user(i));
            vote(gauge, who, between(1e18, 9e18));
            stake(gauge, who, between(1e18, 9e18));
        }
    }

    function testManyGauges() public {
        setRate(1e18);
        this.gather(400, true);
        pass(1 weeks);
        kill(0, true);
        unstake(7 << 200, alice, 1e18);
        vote(399 << 200, alice, 1e22);
        setRate(3e18);
        pass(1 weeks);
        for (uint256 i; i < 400; i += 133) claim(i << 200, alice);
    }

    function testACrowdedGauge() public {
        setRate(1e18);
        this.gather(300, false);
        pass(1000);
        vote(1, user(4), 1e21);
        pass(1000);
        unstake(1, user(31), 1e18);
        pass(1000);
        kill(1, true);
        for (uint256 i = 4; i < 300; i += 54) claim(1, user(i));
    }

    // V / S doubles week after week. Then come stakers at many ratios of votes to stake, and some jump far.
    function testALongPastAndStakersAtEveryRatio() public {
        reseed(8);
        setRate(1e18);
        join(1, alice, 1, 2 ** 70);
        for (uint256 i; i < 180; i++) {
            vote(1, carol, between(2 ** 90, 2 ** 91));
            pass(1 weeks);
        }
        for (uint256 i; i < 30; i++) join(1, user(i), 1, between(2 ** 7, 2 ** 8) << 2 * i);
        pass(1000);
        claim(1, alice);
        for (uint256 i = 22; i < 30; i++) claim(1, user(i));
        stake(1, bob, 2 ** 26);
        for (uint256 i; i < 3; i++) {
            vote(1, carol, 2 ** (95 - 2 * i));
            join(1, mallory, 2 ** 28, 2 ** (80 + 7 * i));
            pass(1000);
            vote(1, carol, 0);
            vote(1, mallory, 1 + 40 * i);
            pass(1000);
            check(1, mallory);
            stake(1, user(29 - i), 2 ** (70 + 3 * i));
            pass(1000);
            unstake(1, user(29 - i), 2 ** (70 + 3 * i));
            claim(1, user(29 - i));
        }
    }
}
