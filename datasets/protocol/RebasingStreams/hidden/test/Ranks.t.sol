// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model} from "./helpers/Model.sol";

contract RanksTest is Model {
    function lose(uint256 shares) private {
        token.seize(pool, shares);
        sync();
    }

    function testLockedSharesBearALossBeforeDueOnes() public {
        open(1e30);
        create(alice, bob, 1e20, 10);
        create(alice, bob, 3e20, 100);
        create(bob, carol, 5e20, [T0, T0 + 70, T0 + 100]);
        create(carol, alice, 7e20, [T0 + 60, T0 + 60, T0 + 90]);
        create(carol, bob, 2e20, 100);
        skip(20);
        cancel(5);
        lose(1e20);
        checkAll();
        skip(20);
        refund(5, carol);
        lose(2e20);
        skip(40);
        checkAll();
        token.seize(pool, allLocked() + 1e20);
        checkAll();
        sync();
        topUp(2, 1e20);
        skip(10);
        lose(1e19);
        skip(10);
        checkAll();
        lose(1e20);
        checkAll();
    }

    // No stream is touched, so each must be worked out from losses on both sides of its cliff and its end.
    function testLossesInTheSecondsAroundCliffsAndEnds() public {
        open(1e30);
        for (uint256 i; i < 8; i++) create(alice, bob, 1e24 + i, [T0 + i % 3, T0 + 2 + i, T0 + 9 + i / 2]);
        for (uint256 i; i < 14; i++) {
            lose(1e22);
            if (i % 3 == 0) lose(allLocked() / 3);
            if (i % 4 == 0) checkAll();
            skip(1);
        }
        checkAll();
    }

    function testAStreamThatHasEndedStaysExact() public {
        open(2 ** 118);
        create(alice, bob, 2 ** 117, 2 ** 30);
        lose(12_345);
        for (uint256 i; i < 3; i++) create(bob, carol, 1e18 + 1, [T0, T0 + 3 * i, T0 + 6 + i]);
        skip(7);
        token.seize(pool, 1);
        checkAll();
        sync();
        skip(1);
        lose(allLocked() - 2);
        par();
        assertEq(withdraw(2, carol), 1e18 + 1, "paid after two losses");
        checkAll();
        token.seize(pool, 3);
        checkAll();
        sync();
        checkAll();
    }

    function testALossOfAboutAllThatIsLocked() public {
        for (uint256 i; i < 4; i++) this.nearly(i);
    }

    function nearly(uint256 i) external {
        open(2 ** 118);
        create(alice, bob, 2 ** 118 - 1, 2 ** 35 + 1);
        create(bob, carol, 2 ** 117, [T0, T0 + 2 ** 34, T0 + 2 ** 35]);
        create(carol, bob, 1000, 7);
        skip(2 ** 33 + 5);
        lose(allLocked() + i - 2);
        checkAll();
        topUp(2, 1000);
        lose(500);
        skip(2 ** 34);
        checkAll();
    }

    // Vast streams of one second come and go, and what they leave must not blur a slow stream of a few shares.
    function testEndedAndCancelledGiantsLeaveNoTrace() public {
        open(2 ** 20);
        vm.warp(2 ** 35 + 12_345);
        create(bob, carol, 70_000, 2 ** 34);
        create(carol, bob, 50_000, [0, uint256(2 ** 36 - 9), 2 ** 36 - 1]);
        token.issue(alice, 2 ** 120 - 2 ** 23);
        par();
        this.giants();
        skip(2 ** 33);
        lose(20_000);
        checkAll();
    }

    function giants() external {
        for (uint256 i; i < 20; i++) {
            uint256 start = i % 4 == 3 ? 2 ** 36 - 2 - i : block.timestamp + i % 2;
            uint256 id = create(alice, alice, net(alice) - i, [start, start, start + 1]);
            if (i % 4 == 3) cancel(id);
            skip(2);
            withdraw(id, alice);
            refund(id, alice);
            lose(100);
            par();
            check(1);
            check(2);
        }
    }

    // Old streams go on releasing, less and less, while new money keeps arriving and being all but wiped out.
    function testIdleStreamsReleaseThroughLossesOfEveryDepth() public {
        for (uint256 i; i < 4; i++) this.descend([uint256(7), 23, 47, 90][i]);
    }

    function descend(uint256 bits) external {
        open(2 ** 117);
        reseed(bits);
        create(alice, bob, 2 ** 117, 2 ** 35);
        create(bob, carol, 2 ** 116, [T0, T0 + 2 ** 31, T0 + 2 ** 33]);
        skip(9);
        for (uint256 i; i < 14; i++) {
            uint256 locked = allLocked();
            lose(locked - (locked >> bits));
            if (i < 12) {
                token.issue(carol, 2 ** 115);
                par();
                uint256 time = block.timestamp;
                if (i % 3 == 0) create(carol, alice, 2 ** 115, [time, time + anyScale(0, 2 ** 31), time + 2 ** 33]);
                else topUp(count, 2 ** 114);
            }
            skip(i % 2 == 0 ? between(1, 2 ** 30) : between(0, 9));
            if (i % 5 == 4) checkAll();
        }
        skip(2 ** 35);
        checkAll();
    }

    function testManySchedulesOfEveryLength() public {
        this.mingle(1, T0);
        this.mingle(2, 2 ** 35 - 300);
    }

    function mingle(uint256 seed, uint256 time) external {
        open(2 ** 118);
        reseed(seed);
        vm.warp(time);
        for (uint256 i; i < 30; i++) {
            uint256 cliff = time + anyScale(0, 2 ** 33);
            uint256 end = i % 5 == 4 ? entries[i].end : cliff + anyScale(1, 2 ** 33);
            if (cliff > end) cliff = end;
            create(alice, bob, between(1, 2 ** 112), [cliff - anyScale(1, T0), cliff, end]);
        }
        for (uint256 i; i < 34; i++) {
            skip(between(0, 2 ** i));
            lose(allLocked() / 16);
            uint256 id = between(1, count);
            if (entries[id].cancelled || block.timestamp >= entries[id].end) refund(id, carol);
            else if (i % 3 == 0) cancel(id);
            else topUp(id, 2 ** 110);
        }
        checkAll();
    }
}
