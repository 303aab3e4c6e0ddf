// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

/// forge-config: default.isolate = false
contract StoriesTest is World {
    function testAnyInterleavingWithThinReserves() public {
        interleave(1, 1e6, 2e6);
    }

    function testAnyInterleavingAtTheLargestSizes() public {
        interleave(2, 1e18, 1e23);
    }

    function testAnyTrafficInOneDirection() public {
        traffic(3);
    }

    function interleave(uint256 seed, uint256 worthLimit, uint256 reserve) internal {
        reseed(seed);
        build(worthLimit, reserve);
        send(0, 1);
        for (uint256 k; k < 160; k++) {
            uint256[3] memory before = [ends[0].room(), ends[1].room(), items.length];
            step();
            for (uint256 e; e < 2 && items.length == before[2]; e++) assertGe(ends[e].room(), before[e], "room");
        }
        checkRoom();
        setPaused(false);
        setBlocked(address(ends[0]), false);
        for (uint256 i; i < items.length; i++) {
            if (!isOpen(i)) continue;
            setBlocked(items[i].sender, false);
            if (items[i].everDoomed || i % 3 != 0) withdraw(i);
        }
        for (uint256 i; i < items.length; i++) if (isOpen(i)) finish(i);
        checkRoom();
    }

    function step() private {
        uint256 kind = between(0, 19);
        uint256 e = between(0, 1);
        uint256 i = items.length - 1 - anyScale(0, items.length - 1);
        uint256 gas = between(0, 3) == 0 ? between(5000, 200_000) : GAS;
        if (kind < 3) {
            uint256 most = ends[e].room() / scale(e);
            if (most > limit) most = limit;
            if (most == 0 || e == 0 && (dollar.paused() || dollar.blocked(address(ends[0])))) return;
            send(e, kind == 0 ? most : between(1, most));
        } else if (kind < 8) {
            uint256 count = messengers[e].count();
            if (count != 0) relay(e, count - 1 - anyScale(0, count - 1), gas, i);
        } else if (kind < 12) {
            advance(e, i, gas);
        } else if (kind < 14) {
            skip(1);
            nudge(i);
        } else if (kind == 14) {
            cancel(i);
        } else if (kind == 15) {
            address who = items[i].from == 0 ? items[i].sender : items[i].to;
            setBlocked(who, !dollar.blocked(who));
        } else if (kind == 16) {
            if (e == 0) setPaused(between(0, 2) == 0);
            else setBlocked(address(ends[0]), between(0, 2) == 0);
        } else if (kind == 17) {
            give(e, anyScale(0, limit * scale(e) / 4));
            syncOnly(e);
        } else {
            skip(kind == 18 ? between(1, 30 hours) : anyScale(1, 10 days));
        }
    }

    // One transfer at a time is nudged. Others come, stir and go around it.
    function traffic(uint256 seed) internal {
        reseed(seed);
        build(L, 1000 * L);
        uint256 tended = send(0, L);
        for (uint256 k; k < 48; k++) {
            nudge(tended);
            uint256 left = 6 hours;
            for (uint256 n; n < 3; n++) {
                uint256 pause = between(0, left);
                skip(pause);
                left -= pause;
                uint256 kind = between(0, 7);
                uint256 i = items.length - 1 - between(0, items.length < 12 ? items.length - 1 : 11);
                if (kind < 2) arrive(0, kind == 0 ? between(L / 3, L) : anyScale(1, L));
                else if (kind > 3) push(i);
                else if (i != tended && isOpen(i)) withdraw(i);
            }
            skip(left);
            if (!isOpen(tended)) tended = send(0, between(1, L));
        }
    }
}
