// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PoolBase} from "./helpers/PoolBase.sol";

contract SequencesTest is PoolBase {
    uint256 private low;
    uint256 private high;

    function testRandomCallsAroundTheMiddleTick() public {
        play(1, MIDDLE - 20, MIDDLE + 20, 90);
    }

    function testRandomCallsAtTheLowestTicks() public {
        play(2, 1, 300, 70);
    }

    function testRandomCallsOverAllTicks() public {
        play(3, 1, TOP, 110);
    }

    function play(uint256 seed, uint256 least, uint256 most, uint256 calls) private {
        reseed(seed);
        (low, high) = (least, most);
        startFunded(between(low, high));
        for (uint256 i; i < calls; i++) {
            address who = between(0, 1) == 0 ? alice : bob;
            uint256 choice = between(0, 19);
            if (live.length < 4 || choice < 6) add(who);
            else if (choice < 15) trade(who);
            else if (choice < 17) collect(live[between(0, live.length - 1)]);
            else close(live[between(0, live.length - 1)]);
        }
        closeAll();
        assertLe(base.balanceOf(address(pool)), 2 * calls, "base left");
        assertLe(quote.balanceOf(address(pool)), 2 * calls, "quote left");
    }

    function add(address who) private {
        (uint256 lower, uint256 upper) = (pick(), pick());
        if (lower > upper) (lower, upper) = (upper, lower);
        if (lower == upper) (lower, upper) = (low, high);
        uint256 liquidity = anyScale(1, 2 ** 70 / (upper * upper - lower * lower));
        if ((lower >= tick || upper <= tick) && between(0, 3) > 0) place(who, lower, upper, liquidity);
        else open(who, lower, upper, liquidity);
    }

    function trade(address who) private {
        uint256 limit = pick();
        uint256 most = cost(limit);
        uint256 choice = between(0, 3);
        if (choice == 0) most = between(0, most);
        if (choice == 1 && most > 0) most--;
        if (choice == 2) limit = limit > tick ? high : low;
        swap(who, limit, most);
    }

    // Any tick, a round one, one near the price, or one at the edge of a range.
    function pick() private returns (uint256 t) {
        uint256 choice = between(0, 5);
        t = between(low, high);
        if (choice == 0) t -= t % 2 ** between(0, 19);
        if (choice == 1) t = tick + anyScale(0, high - tick);
        if (choice == 2) t = tick - anyScale(0, tick - low);
        if (choice == 3 && live.length > 0) {
            Range storage r = ranges[live[between(0, live.length - 1)]];
            t = [r.lower, r.upper, r.split][between(0, 2)] + between(0, 2) - 1;
        }
        return clamp(t, low, high);
    }
}
