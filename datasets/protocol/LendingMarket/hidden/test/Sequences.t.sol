// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";

// Random histories, in which the yardstick is watched and every order is held to its promise.
contract SequencesTest is MarketBase {
    struct Watch {
        uint256 ends;
        uint256 kept; // The stake that the order leaves alone.
        uint256 lent;
        uint256 asked;
        uint256 first;
        uint256 lowest;
        uint256 highest;
    }

    uint256 constant USERS = 4;
    Watch[USERS] watches;
    uint256[USERS] promised;
    uint256[USERS] uncollected;
    uint256 mark;
    uint256 base;
    uint256 size;

    function testWithoutInterest() public {
        play(1, 1e18, 0, 1e21);
    }

    function testWithFineCollateral() public {
        play(2, 3e9, TOP_RATE, 1e15);
    }

    function testWithCoarseCollateral() public {
        play(3, 6e31, TOP_RATE / 7, 1e27);
    }

    function play(uint256 seed, uint256 firstPrice, uint256 rate, uint256 unit) private {
        reseed(seed);
        open(base = firstPrice, rate, (size = unit) * 4);
        mark = yardstick();
        for (uint256 step; step < 90; step++) {
            uint256 kind = between(0, 9);
            uint256 i = between(0, USERS - 1);
            if (kind < 3) order(i);
            else if (kind < 6) trade(user(i));
            else if (kind < 8) pass(between(1, 5000));
            else reprice();
            observe();
        }
        pass(REST);
        uint256 stakes;
        for (uint256 i; i < USERS; i++) take(i);
        for (uint256 i; i < USERS; i++) stakes += market.stakeOf(user(i));
        stakes += yardstick();
        uint256 debts;
        for (uint256 i; i < USERS; i++) {
            if (unhealthy(user(i))) liquidate(user(i), ALL);
            debts += market.debtOf(user(i));
        }
        about(stakes, asset.balanceOf(address(market)) + debts, "all stakes");
    }

    function observe() private {
        uint256 next = yardstick();
        atLeast(next, mark, "the yardstick without a fall");
        mark = next;
        for (uint256 i; i < USERS; i++) {
            Watch storage watch = watches[i];
            if (watch.ends == 0) continue;
            watch.lowest = min(watch.lowest, next);
            if (next > watch.highest) watch.highest = next;
        }
    }

    function reprice() private {
        uint256 next = base * between(25, 130) / 100;
        if (next < price) mark = 0;
        post(next);
    }

    // Stops at the end of each order's three hours.
    function pass(uint256 duration) private {
        for (uint256 end = block.timestamp + duration; block.timestamp < end;) {
            uint256 stop = end;
            for (uint256 i; i < USERS; i++) if (watches[i].ends != 0) stop = min(stop, watches[i].ends);
            skip(stop - block.timestamp);
            observe();
            for (uint256 i; i < USERS; i++) if (watches[i].ends == stop) judge(i);
        }
    }

    function judge(uint256 i) private {
        Watch memory watch = watches[i];
        delete watches[i];
        uint256 least = watch.kept * mark / watch.first + watch.lent * mark / watch.highest;
        assertGe(market.stakeOf(user(i)) + slack(least + watch.asked), least, "the stake three hours after an order");
        promised[i] += watch.asked * watch.lowest / watch.first;
        if (between(0, 1) == 0) take(i);
        observe();
    }

    function take(uint256 i) private {
        atLeast(collect(user(i)), promised[i], "collected");
        (promised[i], uncollected[i]) = (0, 0);
    }

    function freeCash() private view returns (uint256 free) {
        free = asset.balanceOf(address(market));
        for (uint256 i; i < USERS; i++) free -= min(free, watches[i].lent + uncollected[i]);
    }

    function order(uint256 i) private {
        if (watches[i].ends != 0) return;
        uint256 stake = market.stakeOf(user(i));
        uint256 asked = min(stake * between(0, 100) / 70, min(stake, freeCash()));
        uint256 lent;
        if (asked < size / 100 || between(0, 3) == 0) (asked, lent) = (0, between(size / 10, size * 3));
        if (asked == 0) lend(user(i), lent);
        else withdraw(user(i), asked);
        uncollected[i] += asked;
        watches[i] = Watch(block.timestamp + REST, stake - asked, lent, asked, mark, mark, mark);
    }

    function trade(address who) private {
        uint256 debt = market.debtOf(who);
        if (unhealthy(who) && between(0, 2) == 0) {
            liquidate(who, market.collateralOf(who) * between(1, 130) / 100 + 1);
        } else if (debt != 0 && between(0, 2) == 0) {
            repay(who, anyScale(1, debt * 2));
        } else {
            pledge(who, between(size / 10, size) * 1e18 / base);
            uint256 limit = market.collateralOf(who) * price / 1e18 * 79 / 100;
            uint256 amount = min(limit - min(limit, debt), freeCash());
            if (amount != 0) borrow(who, amount);
        }
    }
}
