// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IPool, PoolBase} from "./helpers/PoolBase.sol";
import {Crowd} from "./helpers/Crowd.sol";

abstract contract CrowdBase is PoolBase {
    Crowd internal crowd = new Crowd();

    function startCrowded(uint256 first) internal {
        startFunded(first);
        fund(address(crowd), SUPPLY / 4, SUPPLY / 4);
    }

    function dust(bytes[] memory list, uint256 i, uint256 lower, uint256 upper, bool order) internal {
        note(address(crowd), lower, upper, 1, order);
        list[i] = abi.encodeWithSelector(order ? IPool.place.selector : IPool.open.selector, lower, upper, 1);
    }

    // A trader with a finite allowance and none of the token that the swap sends.
    function newcomer(uint256 limit, uint256 most) internal {
        address who = address(uint160(between(2 ** 100, 2 ** 101)));
        bool up = limit > tick;
        (up ? quote : base).mint(who, 2 ** 66);
        vm.prank(who);
        (up ? quote : base).approve(address(pool), 2 ** 67);
        swap(who, limit, most);
    }
}

contract FreshGasTest is CrowdBase {
    // The pool has none of the token that comes in, the price turns, and the swap ends among close edges of both kinds.
    function testTheDearestPurchase() public {
        startFunded(0x11112);
        for (uint256 unit = 1; unit < TOP; unit *= 32) open(alice, 0x11111 + unit, 0xEEEED, 1000);
        open(alice, 0x11112, 0xFFFFD, 1000);
        place(alice, 0x33333, 0xFFFFF, 1000);
        place(alice, 0xFFFFD, 0xFFFFF, 1000);
        swap(bob, 0x11111, 0);
        newcomer(TOP, cost(0xFFFFE));
        closeAll();
    }

    function testTheDearestSale() public {
        startFunded(0xEEEEE);
        open(alice, 3, 0xEEEEE, 1000);
        for (uint256 unit = 1; unit < TOP; unit *= 32) close(open(alice, 0x11111, 0xEEEEE + unit, 1000));
        place(alice, 1, 0xCCCCD, 1000);
        place(alice, 1, 3, 1000);
        swap(bob, 0xEEEEF, 0);
        newcomer(1, cost(2));
        closeAll();
    }

    function testRangesAndTurnsAtUntouchedTicks() public {
        reseed(4);
        startFunded(MIDDLE + 1);
        open(alice, 1, TOP, 1e6);
        swap(bob, 0x2AAAB, ANY);
        place(alice, 0x55555, 0xD5555, 1e6);
        swap(bob, 0x95555, ANY);
        place(alice, 0x15555, 0x7FFFF, 1e6);
        for (uint256 i; i < 6; i++) {
            newcomer((i % 2 == 0 ? between(1, MIDDLE) : between(MIDDLE, TOP)) | 1, ANY);
            if (i < 2) close(3 - i);
        }
        closeAll();
    }
}

contract DustGasTest is CrowdBase {
    function testASwapCrossesManyDustRanges() public {
        reseed(5);
        startCrowded(MIDDLE);
        bytes[] memory list = new bytes[](120);
        for (uint256 i; i < 120; i++) {
            uint256 lower = between(1, MIDDLE - 5000) + i % 2 * MIDDLE;
            dust(list, i, lower, lower + anyScale(1, 4000), i % 4 > 1);
        }
        crowd.run(address(pool), list);
        newcomer(TOP, cost(TOP - 9000));
        newcomer(1, cost(9000));
        close(place(alice, tick, TOP, 1e6));
        close(place(alice, 1, tick, 1e6));
        for (uint256 id = 1; id < 5; id++) close(id);
    }

    // Edges lie at many round distances below each end of a position.
    function testAPositionAmongManyDustEdges() public {
        startCrowded(MIDDLE);
        uint256 id = open(alice, 0x7FFFF, 0xFFFFF, 1e6);
        bytes[] memory list = new bytes[](124);
        for (uint256 i; i < 124; i++) {
            uint256 distance = (1 + i % 31) * 32 ** (i / 31);
            dust(list, i, distance < 0x7FFFF ? 0x7FFFF - distance : i, 0xFFFFF - distance, false);
        }
        crowd.run(address(pool), list);
        newcomer(0xEEEEE, ANY);
        newcomer(0x77777, ANY);
        newcomer(0xFFFFD, ANY);
        collect(id);
        collect(open(bob, 0x7BDEF, 0xFBDEF, 1e6));
        open(bob, 0x7FFFF, 0xFFFFF, 1e6);
        newcomer(0x7FFFD, ANY);
        close(id);
    }

    // Each order is left partly filled, a little less than the one before it.
    function testASwapCrossesManyPartlyFilledOrders() public {
        startCrowded(MIDDLE);
        open(alice, 1, TOP, 1000);
        bytes[] memory list = new bytes[](150);
        for (uint256 i; i < 150; i += 3) {
            dust(list, i, MIDDLE, TOP, true);
            list[i + 1] = abi.encodeCall(IPool.swap, (TOP - 1 - i * 3001, ANY));
            list[i + 2] = abi.encodeCall(IPool.swap, (MIDDLE, ANY));
            // Only the position and the newest order trade.
            ranges[lastId].split = uint24(TOP - 1 - i * 3001);
            uint256 end = ranges[lastId].split;
            ranges[lastId].quoteOwed = 3 * (end * end - MIDDLE * MIDDLE);
            ranges[1].quoteOwed += 1000 * ranges[lastId].quoteOwed;
            ranges[1].baseOwed += 3000 * (end - MIDDLE);
        }
        crowd.run(address(pool), list);
        collect(2);
        close(30);
        newcomer(TOP, cost(TOP - 20_000));
        newcomer(MIDDLE - 1, ANY);
        place(alice, MIDDLE, TOP, 1000);
        uint8[6] memory ids = [1, 2, 4, 5, 51, 52];
        for (uint256 i; i < ids.length; i++) close(ids[i]);
    }
}

contract HistoryGasTest is CrowdBase {
    function testFeesAfterManyTurns() public {
        startCrowded(1);
        open(alice, 0x17777, 0xF7777, 1e6);
        open(alice, 0x3DEF7, 0xBDEF7, 1e6);
        open(alice, 0x1FFFF, 0xEFFFF, 1e6);
        place(alice, 0x10001, TOP, 1e6);
        crowd.swing(pool, 1, TOP - 1, 1201, 300);
        for (uint256 i; i < 300; i++) {
            trade(TOP - 1 - i * 1201, true);
            trade(1 + i * 1201, true);
        }
        for (uint256 id = 1; id < 5; id++) collect(id);
        open(bob, 0x20001, 0xE0001, 1e6);
        newcomer(TOP, ANY);
        newcomer(1, ANY);
        closeAll();
    }
}
