// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {IPool, PoolBase} from "./helpers/PoolBase.sol";
import "./Sequences.t.sol";
import "./Gas.t.sol";

contract CallsTest is PoolBase {
    function setUp() public {
        startFunded(1000);
    }

    function testTheConstructorChecksItsTickAndKeepsItsBudget() public {
        assertEq(pool.tick(), 1000, "tick");
        uint256[3] memory bad = [0, TOP + 1, 2 ** 128 + 5];
        for (uint256 i; i < 3; i++) {
            require(tryDeploy("RangePool", abi.encode(base, quote, bad[i])) == address(0), "accepts a bad tick");
        }
        start(1);
        assertEq(pool.tick(), 1, "the lowest tick");
        uint256 before = gasleft();
        start(TOP);
        assertLe(before - gasleft(), 10_000_000, "gas of deployment");
        assertEq(pool.tick(), TOP, "the highest tick");
    }

    function testOpenAndPlaceCheckTheirArguments() public {
        for (uint256 i; i < 2; i++) {
            bytes4 f = i == 0 ? IPool.open.selector : IPool.place.selector;
            refuses(alice, abi.encodeWithSelector(f, 0, 5, 1), "tick zero");
            refuses(alice, abi.encodeWithSelector(f, 2000, TOP + 1, 1), "a tick past the top");
            refuses(alice, abi.encodeWithSelector(f, 2000, 2 ** 128 + 2001, 1), "a huge tick");
            refuses(alice, abi.encodeWithSelector(f, 2000, 2000, 1), "an empty range");
            refuses(alice, abi.encodeWithSelector(f, 2001, 2000, 1), "a reversed range");
            refuses(alice, abi.encodeWithSelector(f, 2000, 2001, 0), "no liquidity");
            refuses(alice, abi.encodeWithSelector(f, 2000, 2002, 2 ** 255 + 1), "base that overflows");
            refuses(alice, abi.encodeWithSelector(f, 1, 3, 2 ** 253 + 1), "quote that overflows");
            refuses(mallory, abi.encodeWithSelector(f, 2000, 2001, 1), "a deposit without base");
            refuses(mallory, abi.encodeWithSelector(f, 1, 2, 1), "a deposit without quote");
        }
        open(alice, 1, TOP, 1);
        place(bob, 1, 2, 1);
        place(bob, TOP - 1, TOP, 1);
        swap(alice, TOP, ANY);
        swap(alice, 1, ANY);
        closeAll();
    }

    function testAnOrderMayTouchTheTickButNotStraddleIt() public {
        refuses(alice, abi.encodeCall(IPool.place, (999, 1001, 1)), "an order around the tick");
        place(alice, 1000, 1001, 700);
        place(bob, 999, 1000, 900);
        swap(bob, 1001, ANY);
        refuses(alice, abi.encodeCall(IPool.place, (1000, 1002, 1)), "an order around the new tick");
        place(alice, 1000, 1001, 1100);
        swap(bob, 999, ANY);
        swap(bob, 1001, ANY);
        closeAll();
    }

    function testOnlyTheOwnerOfAnOpenRangeCollectsOrCloses() public {
        open(alice, 900, 1100, 5000);
        place(alice, 1000, 1100, 5000);
        open(bob, 1, 2000, 1e9);
        swap(bob, 1050, ANY);
        for (uint256 id; id < 5; id++) {
            if (id == 3) continue;
            refuses(bob, abi.encodeCall(IPool.collect, (id)), "a stranger's collect");
            refuses(bob, abi.encodeCall(IPool.close, (id)), "a stranger's close");
        }
        refuses(alice, abi.encodeCall(IPool.close, (2 ** 128 + 1)), "a huge id");
        for (uint256 id = 1; id < 3; id++) {
            close(id);
            refuses(alice, abi.encodeCall(IPool.collect, (id)), "a collect after close");
            refuses(alice, abi.encodeCall(IPool.close, (id)), "a second close");
        }
        open(alice, 5, 6, 1);
    }

    function testSwapChecksItsLimitAndItsPayment() public {
        open(alice, 900, 1100, 5);
        refuses(bob, abi.encodeCall(IPool.swap, (0, 9)), "tick zero");
        refuses(bob, abi.encodeCall(IPool.swap, (TOP + 1, 9)), "a tick past the top");
        refuses(bob, abi.encodeCall(IPool.swap, (2 ** 128 + 1001, 9)), "a huge tick");
        refuses(mallory, abi.encodeCall(IPool.swap, (1001, ANY)), "a swap without quote");
        refuses(mallory, abi.encodeCall(IPool.swap, (999, ANY)), "a swap without base");
        swap(bob, 1000, ANY);
        swap(bob, 1010, ANY);
        swap(bob, 1010, ANY);
        swap(bob, 1020, ANY);
        closeAll();
    }
}

contract TradingTest is PoolBase {
    function setUp() public {
        startFunded(1000);
    }

    function testASwapStopsAtTheLastStepThatItCanPayFor() public {
        open(alice, 900, 1100, 1000);
        place(alice, 1003, 1030, 333);
        place(alice, 960, 998, 1);
        uint16[8] memory ends = [1001, 1004, 1031, 1030, 997, 959, 1000, 1100];
        for (uint256 i; i < ends.length; i++) {
            uint256 limit = ends[i] > tick ? TOP : 1;
            uint256 snapshot = vm.snapshotState();
            swap(bob, limit, cost(ends[i]) - 1);
            vm.revertToState(snapshot);
            swap(bob, limit, cost(ends[i]));
        }
        closeAll();
    }

    function testEmptyStepsAreFree() public {
        swap(mallory, TOP, 0);
        swap(mallory, 1, 0);
        open(alice, 5000, 5010, 1e6);
        place(alice, 70_000, 70_001, 1e6);
        swap(mallory, TOP, 0);
        swap(bob, TOP, cost(5010));
        assertEq(tick, 70_000, "the tick after a gap");
        swap(bob, TOP, cost(70_001));
        swap(mallory, 1, 0);
        assertEq(tick, 5010, "the tick after a used order");
        closeAll();
    }

    function testAPositionEarnsOnlyInItsRangeAndItsTime() public {
        open(alice, 990, 1010, 1e6);
        swap(bob, 1005, ANY);
        swap(bob, 995, ANY);
        open(bob, 995, 1005, 3e6);
        open(bob, 1005, 1024, 7e6);
        collect(2);
        uint16[9] memory ends = [1005, 995, 994, 1006, 1024, 1023, 1025, 990, 1004];
        for (uint256 i; i < ends.length; i++) {
            swap(bob, ends[i], ANY);
            collect(1 + i % 3);
        }
        close(2);
        swap(bob, 996, ANY);
        open(alice, 995, 1005, 11e6);
        swap(bob, 1001, ANY);
        closeAll();
    }

    function testCollectingOftenLosesNothing() public {
        open(alice, 1000, 1090, 1);
        place(alice, 1000, 1090, 1);
        place(alice, 910, 1000, 7);
        for (uint256 i; i < 8; i++) {
            swap(bob, i % 2 == 0 ? 1020 + i * 10 : 990 - i * 10, ANY);
            for (uint256 id = 1; id < 4; id++) collect(id);
        }
        closeAll();
    }

    function testOrdersOverOneRangeAreFilledEachSinceItsOwnTime() public {
        for (uint256 i; i < 5; i++) {
            place(alice, 1000, 1100, 1000 + i);
            place(alice, 900, 1000, 2000 + i);
            swap(bob, 1090 - i * 15, ANY);
            swap(bob, 910 + i * 15, ANY);
            swap(bob, 1000, ANY);
        }
        close(3);
        close(4);
        swap(bob, 1060, ANY);
        swap(bob, 939, ANY);
        for (uint256 i; i < live.length; i++) collect(live[i]);
        close(9);
        close(10);
        swap(bob, 1095, ANY);
        swap(bob, 900, ANY);
        closeAll();
    }

    function testANewOrderIsNotFilledByEarlierSwings() public {
        uint16[3] memory swings = [uint16(80), 50, 90];
        for (uint256 i; i < swings.length; i++) {
            swap(bob, 1000 + swings[i], ANY);
            swap(bob, 1000 - swings[i], ANY);
            swap(bob, 1000, ANY);
            collect(place(alice, 1000, 1100, 1000));
            collect(place(alice, 900, 1000, 1000));
        }
        closeAll();
    }

    function testAClosedOrderLeavesNoLiquidity() public {
        open(alice, 800, 1200, 10);
        place(alice, 1010, 1100, 1e6);
        place(alice, 900, 990, 1e6);
        place(bob, 1010, 1100, 777);
        swap(bob, 1050, ANY);
        close(2);
        swap(bob, 1060, ANY);
        swap(bob, 950, ANY);
        swap(bob, 970, ANY);
        close(3);
        close(place(alice, 1020, 1080, 5e6));
        swap(bob, 800, ANY);
        swap(bob, 1200, ANY);
        closeAll();
    }

    function testGiftsChangeNothing() public {
        open(alice, 900, 1100, 1e6);
        base.mint(address(pool), 1e18);
        quote.mint(address(pool), 1e18);
        place(alice, 1000, 1100, 1e6);
        swap(bob, 1050, ANY);
        swap(bob, 950, ANY);
        closeAll();
        assertEq(base.balanceOf(address(pool)), 1e18, "base left");
        assertEq(quote.balanceOf(address(pool)), 1e18, "quote left");
    }
}

contract ExtremesTest is PoolBase {
    function testTheWholeBaseSupplyInTheHighestStep() public {
        start(1);
        fund(alice, SUPPLY - 2 ** 21, SUPPLY);
        open(alice, TOP - 1, TOP, SUPPLY / 2);
        place(alice, TOP - 1, TOP, SUPPLY / 2 - 2 ** 22);
        open(alice, 1, TOP, 1);
        swap(alice, TOP, SUPPLY);
        swap(alice, 2, ANY);
        close(1);
        swap(alice, TOP, SUPPLY / 2);
        closeAll();
    }

    function testBothSuppliesInTheLowestSteps() public {
        start(2);
        fund(alice, SUPPLY, SUPPLY);
        open(alice, 1, 2, SUPPLY / 3);
        open(alice, 2, 3, SUPPLY);
        swap(alice, TOP, SUPPLY);
        swap(alice, 1, SUPPLY / 3);
        close(2);
        swap(alice, 1, ANY);
        place(alice, 1, 2, SUPPLY / 9);
        close(1);
        swap(alice, TOP, ANY);
        closeAll();
    }

    function testVolumeMayPassTheSupply() public {
        start(TOP);
        fund(alice, SUPPLY, SUPPLY);
        open(alice, 1, TOP, 65e9);
        for (uint256 i; i < 6; i++) {
            swap(alice, 1 + i, ANY);
            swap(alice, TOP - i, ANY);
            if (i % 3 == 2) collect(1);
        }
        closeAll();
    }
}
