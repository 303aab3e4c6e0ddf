// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Flood.sol";

contract GasTest is Test {
    uint256 constant PLACE = 900_000;
    uint256 constant OTHER = 500_000;

    Flood flood;
    IOrderBook book;

    function setUp() public {
        flood = new Flood();
        book = flood.book();
        flood.fund(alice, 1 << 126, 1 << 126);
    }

    function testGasWithDustAndCancelledOrdersAtOnePrice() public {
        flood.place(SELL, Shape.OnePrice, 400, 1);
        probe(SELL, 400);
        flood.cancel(1, 140);
        flood.cancel(142, 300);
        assertEq(book.ahead(400), 100, "ahead");
        probe(SELL, 101);
    }

    function testGasWithDustAndCancelledOrdersAtManyPrices() public {
        flood.place(BUY, Shape.Rising, 300, 1);
        probe(BUY, 300);
        flood.cancel(41, 300);
        assertEq(book.best(BUY), 1.039e18, "best");
        probe(BUY, 40);
    }

    function testGasWithPricesInAwkwardOrders() public {
        uint256 empty = vm.snapshotState();
        flood.place(SELL, Shape.Inward, 200, 1);
        probe(SELL, 200);
        vm.revertToState(empty);
        flood.place(SELL, Shape.Hashed, 150, 1);
        probe(SELL, 150);
    }

    function testGasWithPricesAtEveryScale() public {
        uint256 empty = vm.snapshotState();
        flood.place(SELL, Shape.LowBits, 96, 2);
        probe(SELL, 192);
        vm.revertToState(empty);
        flood.place(BUY, Shape.HighBits, 96, 2);
        probe(BUY, 192);
    }

    function testGasAfterManyTradesAndRates() public {
        flood.place(SELL, Shape.OnePrice, 1, 125);
        flood.place(SELL, Shape.Rising, 2, 10_000);
        flood.nibble(125, true);
        flood.nibble(125, false);
        probe(SELL, 20_000);
        within(OTHER, alice, abi.encodeCall(book.take, (BUY, TOP, ALL, ANY)), "take");
        flood.place(SELL, Shape.OnePrice, 1, 1000);
        flood.nibble(20, false);
        for (uint256 id = 1; id <= 4; id++) visit(id);
        assertEq(book.claim(1), 124, "claim of an order filled at 125 rates");
        assertEq(book.claim(2), 9875, "claim of an order that waited through 250 rates");
    }

    function testGasWhenTheFrontIsTakenAgainAndAgain() public {
        flood.churn(70);
        probe(SELL, 70);
    }

    // Measures each function, always from the same state. The side holds the given units.
    function probe(bool bids, uint128 units) private {
        uint96 far = bids ? 1 : TOP;
        uint96 near = uint96(book.best(bids));
        uint256 last = flood.count();
        within(OTHER, alice, abi.encodeCall(book.best, (bids)), "best");
        within(OTHER, alice, abi.encodeCall(book.preview, (!bids, far, units - 1, ANY)), "preview");
        trial(OTHER, alice, abi.encodeCall(book.take, (!bids, far, 1, ANY)), "take of one unit");
        trial(OTHER, alice, abi.encodeCall(book.take, (!bids, far, units / 2, ANY)), "take of half");
        trial(PLACE, alice, abi.encodeCall(book.place, (bids, near, 1e6)), "place at the front");
        trial(PLACE, alice, abi.encodeCall(book.place, (!bids, far, units + 1e6)), "place through the book");
        visit(1);
        visit(last);

        uint256 state = vm.snapshotState();
        within(OTHER, alice, abi.encodeCall(book.take, (!bids, far, units - 1, ANY)), "take of all but one");
        (uint256 left,) = book.preview(!bids, far, ALL, ANY);
        assertEq(left, 1, "units left");
        within(OTHER, alice, abi.encodeCall(book.claim, (last / 2)), "claim after a sweep");
        within(OTHER, alice, abi.encodeCall(book.claim, (last - 1)), "claim after a sweep");
        within(OTHER, admin, abi.encodeCall(book.setFee, (777)), "setFee");
        within(OTHER, alice, abi.encodeCall(book.collect, ()), "collect");
        within(PLACE, alice, abi.encodeCall(book.place, (bids, near, 1)), "place after a sweep");
        vm.revertToState(state);
    }

    function visit(uint256 id) private {
        within(OTHER, alice, abi.encodeCall(book.order, (id)), "order");
        within(OTHER, alice, abi.encodeCall(book.ahead, (id)), "ahead");
        trial(OTHER, alice, abi.encodeCall(book.claim, (id)), "claim");
        trial(OTHER, address(flood), abi.encodeCall(book.cancel, (id, ALL)), "cancel");
    }

    function trial(uint256 budget, address who, bytes memory data, string memory what) private {
        uint256 state = vm.snapshotState();
        within(budget, who, data, what);
        vm.revertToState(state);
    }

    function within(uint256 budget, address who, bytes memory data, string memory what) private {
        assertLe(gasOf(who, address(book), data), budget, string.concat("gas of ", what));
    }
}
