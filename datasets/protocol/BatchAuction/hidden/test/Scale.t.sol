// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Sale.sol";
import {Shapes} from "./helpers/Shapes.sol";

contract CallGasTest is Sale {
    function costs(address who, bytes memory data, uint256 most, string memory what) private {
        assertLe(gasOf(who, address(auction), data), most, what);
    }

    function testEachCallIsWithinItsBudget() public {
        start(1);
        uint256[] memory book = Shapes.make(Shapes.Shape.Market, 130);
        for (uint160 i; i < 130; i++) {
            money.endow(address(0x10000 + i), uint128(book[i]), address(auction));
            bytes memory data = abi.encodeCall(auction.bid, (uint128(book[i]), uint96(book[i] >> 128)));
            costs(address(0x10000 + i), data, 340_000, "gas to bid");
        }
        for (uint160 i; i < 130; i += 4) {
            costs(address(0x10000 + i), abi.encodeCall(auction.cancel, (i + 1)), 340_000, "gas to cancel");
        }
        costs(admin, abi.encodeCall(auction.addLots, (3e6)), 150_000, "gas to add lots");
        vm.warp(END);
        costs(bob, abi.encodeCall(auction.clear, ()), 200_000 + 2_600 * 97, "gas to clear");
        for (uint256 id = 2; id <= 130; id += 16) {
            costs(bob, abi.encodeCall(auction.won, (id)), 150_000, "gas for won");
            costs(bob, abi.encodeCall(auction.claim, (id)), 150_000, "gas to claim");
        }
    }

    function testCancelledBidsDoNotWeighOnClearing() public {
        start(1);
        uint256[] memory book = Shapes.make(Shapes.Shape.OneLimit, 480);
        crowd.place(auction, book);
        for (uint256 i; i < 480; i++) if (i % 16 != 5) book[i] = 0;
        crowd.cancelZeros(auction, book);
        trySupply(book, 30, Shapes.demand(book, Shapes.P) - 7);
    }
}

abstract contract Large is Sale {
    function fill(Shapes.Shape shape, uint256 n) internal returns (uint256[] memory book) {
        start(1);
        book = Shapes.make(shape, n);
        crowd.place(auction, book);
    }
}

contract ShapesTest is Large {
    uint256 private constant N = 500;

    function testLimitsAndBudgetsAllOver() public {
        uint256[] memory book = fill(Shapes.Shape.Market, N);
        trySupply(book, N, Shapes.demand(book, Shapes.P * 11 / 10));
        trySupply(book, N, MOST);
    }

    function testNoLimitBinds() public {
        uint256[] memory book = fill(Shapes.Shape.NoLimits, N);
        trySupply(book, N, N / 2);
        trySupply(book, N, MOST);
    }

    function testAmountsOfEveryMagnitude() public {
        trySupply(fill(Shapes.Shape.Scattered, N), N, MOST);
    }

    function testIdenticalBids() public {
        uint256[] memory book = fill(Shapes.Shape.Twins, N);
        trySupply(book, N, N * 13 / 2);
        trySupply(book, N, N * 17 / 2);
    }

    function testEveryoneAtOneLimit() public {
        uint256[] memory book = fill(Shapes.Shape.OneLimit, N);
        trySupply(book, N, N / 2);
        trySupply(book, N, Shapes.demand(book, Shapes.P) - N / 4);
    }

    function testTightClustersAmongOutliers() public {
        uint256[] memory book = fill(Shapes.Shape.Nested, N);
        trySupply(book, N, N * 3 / 2);
        trySupply(book, N, N * 5 / 2);
    }

    function testManyLotsAtATinyPrice() public {
        uint256[] memory book = fill(Shapes.Shape.Cheap, N);
        trySupply(book, N, Shapes.demand(book, 3) - N / 4);
        trySupply(book, N, Shapes.demand(book, 3) + N * 1000);
    }

    function testASortedLadder() public {
        uint256[] memory book = fill(Shapes.Shape.Ladder, N);
        trySupply(book, N, N * 500);
        trySupply(book, N, N * 1000 - 1);
    }

    function testAWhaleAmongSmallBids() public {
        uint256[] memory book = fill(Shapes.Shape.WhaleAndDust, N);
        trySupply(book, N, 1e9 + N / 4);
        trySupply(book, N, 1e9 + N);
    }
}

contract TenThousandTest is Large {
    function testAWhaleAndACrowdAtTheMargin() public {
        uint256[] memory book = fill(Shapes.Shape.Crowded, 10_000);
        trySupply(book, 10_000, 1e9 + 10_000);
        // The cost of a selection varies with the rank that it seeks, so one supply says little of the worst case.
        for (uint256 lots = 1e9 + 11_000; lots <= 1e9 + 17_000; lots += 1000) {
            uint256 snapshot = vm.snapshotState();
            add(lots);
            vm.warp(END);
            uint256 used = gasOf(bob, address(auction), abi.encodeCall(auction.clear, ()));
            assertLe(used, 200_000 + 2_600 * 10_000, string.concat("gas to clear ", vm.toString(lots), " lots"));
            vm.revertToState(snapshot);
            vm.warp(END - 1);
        }
    }
}
