// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Referee.sol";

contract EvictionsTest is Test {
    Referee r;

    function setUp() public {
        r = new Referee();
        r.fund(alice, 1 << 100, 1 << 100);
        r.fund(bob, 1 << 100, 1 << 100);
        r.fund(carol, 1 << 100, 1 << 100);
    }

    function testOrdersAtTheLimitStayAndLaterOnesAreSpared() public {
        for (uint64 i = 1; i <= 4; i++) r.place(alice, BUY, i, 10);
        r.cancel(2, MOST);
        assertEq(r.evict(BUY, 3), 10, "evicted");
        assertEq(r.cancel(1, 5), 0, "refund of an evicted order");
        r.place(alice, BUY, 1, 7);
        r.place(bob, BUY, 2, 7);
        r.audit();
        r.take(bob, SELL, 0, 30, ANY);
        r.windUp();
    }

    function testAnEvictedOrderKeepsItsPartialFill() public {
        for (uint64 i; i < 3; i++) {
            r.place(alice, SELL, 20, 10);
            r.take(bob, BUY, TOP, 3, ANY);
            if (i == 1) r.place(bob, SELL, 10, 10);
            if (i == 2) r.claim(alice, SELL);
            r.evict(SELL, 15);
            r.audit();
            r.place(i == 0 ? alice : bob, SELL, 30, 10);
            r.take(bob, BUY, TOP, ALL, ANY);
        }
        r.windUp();
    }

    function testAPartialFillSurvivesOrdersPlacedBeyondAnEviction() public {
        r.place(alice, SELL, 10, 10);
        r.place(alice, SELL, 30, 10);
        r.take(bob, BUY, TOP, 3, ANY);
        r.evict(SELL, 20);
        r.place(alice, SELL, 40, 10);
        r.audit();
        r.cancel(1, 2);
        r.place(alice, SELL, 5, 10);
        r.take(bob, BUY, TOP, 12, ANY);
        r.place(bob, SELL, 50, 10);
        r.evict(SELL, 7);
        r.windUp();
    }

    // The same two events in either order, and then larger ones that must change nothing.
    function testWhicheverReachesAnOrderFirstDecides() public {
        for (uint256 round; round < 2; round++) {
            for (uint64 i = 1; i <= 6; i++) r.place(i % 2 == 0 ? alice : carol, SELL, 10 * i, 10);
            if (round == 0) r.evict(SELL, 25);
            else r.take(bob, BUY, 45, 35, ANY);
            r.place(bob, SELL, round == 0 ? 45 : 1, 100);
            if (round == 0) r.take(bob, BUY, 45, 35, ANY);
            else r.evict(SELL, 25);
            r.place(bob, SELL, 90, 1);
            r.take(bob, BUY, TOP, ALL, ANY);
            r.place(bob, SELL, 1, 1);
            r.evict(SELL, 0);
            r.audit();
        }
        r.windUp();
    }

    // Owners leave at different times, while trades and evictions close in on their orders and draw back again.
    function testAbsentOwnersOfManyAgesArePaidExactly() public {
        reseed(7);
        address[2] memory owners = [alice, carol];
        for (uint64 i; i < 36; i++) {
            if (i % 18 == 0 || i == 7) {
                for (uint64 j = 1; j <= 8; j++) r.place(owners[i % 2], BUY, 10 * j + i % 7, 4);
            }
            uint64 depth = uint64(between(0, 3 * (i % 18)));
            r.place(bob, BUY, i % 3 == 0 ? 1 : 99, 2);
            if (between(0, 1) == 0) r.evict(BUY, depth + 2);
            else r.take(bob, SELL, 90 - depth, uint128(between(1, 12)), ANY);
            if (i % 18 == 17) r.audit();
        }
        r.windUp();
    }
}
