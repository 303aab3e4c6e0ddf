// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/Referee.sol";
import "./Evictions.t.sol";
import "./Sequences.t.sol";
import "./Gas.t.sol";

// Calls go through the referee, which checks each result and balance against its model.
contract BasicsTest is Test {
    Referee r;
    IOrderBook book;

    function setUp() public {
        r = new Referee();
        book = r.book();
    }

    modifier funded() {
        r.fund(alice, 1 << 126, 1 << 126);
        r.fund(bob, 1 << 126, 1 << 126);
        _;
    }

    function refused(address who, bytes memory data, string memory what) private {
        vm.prank(who);
        (bool ok,) = address(book).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    function testBadArgumentsAndStrangersAreRefused() public funded {
        r.place(alice, SELL, 200, 10);
        for (uint256 i; i < 2; i++) {
            refused(bob, abi.encodeCall(book.place, (i == 0, 0, 1)), "zero price");
            refused(bob, abi.encodeCall(book.place, (i == 0, 100, 0)), "zero size");
        }
        refused(bob, abi.encodeCall(book.cancel, (1, 1)), "a stranger's cancel");
        refused(alice, abi.encodeCall(book.evict, (SELL, 1)), "a stranger's eviction");
        refused(address(r), abi.encodeCall(book.evict, (SELL, 1)), "the deployer's eviction");
        refused(admin, abi.encodeCall(book.cancel, (1, 1)), "the admin's cancel");
        r.take(bob, BUY, TOP, ALL, ANY);
        refused(bob, abi.encodeCall(book.cancel, (1, 1)), "a stranger's cancel of a filled order");
        refused(bob, abi.encodeCall(book.cancel, (1, 0)), "a stranger's cancel of nothing");
    }

    function testUnknownIdsAreRefused() public funded {
        r.place(alice, SELL, 200, 10);
        uint256[4] memory ids = [uint256(0), 2, (1 << 24) + 1, (1 << 128) + 1];
        for (uint256 i; i < ids.length; i++) {
            refused(alice, abi.encodeCall(book.cancel, (ids[i], 1)), "cancel");
            refused(alice, abi.encodeCall(book.order, (ids[i])), "order");
            refused(alice, abi.encodeCall(book.ahead, (ids[i])), "ahead");
        }
    }

    function testCallsThatMoveNothingSucceed() public funded {
        r.evict(BUY, TOP);
        r.take(carol, BUY, TOP, ALL, ANY);
        r.take(carol, SELL, 0, ALL, ANY);
        r.windUp();
        r.place(alice, SELL, TOP, 10);
        r.place(alice, BUY, 1, 10);
        r.take(bob, BUY, 0, ALL, ANY);
        r.take(bob, BUY, TOP, 0, ANY);
        r.take(bob, BUY, TOP, ALL, 1);
        r.take(bob, SELL, 0, 3, 0);
        r.evict(SELL, TOP);
        r.evict(BUY, 0);
        r.cancel(1, 0);
        r.cancel(2, MOST);
        r.cancel(2, MOST);
        r.windUp();
    }

    function testPriceThenTimeWithCancelsInMidQueue() public funded {
        for (uint256 side; side < 2; side++) {
            bool bid = side == 0;
            uint256 first = side * 7;
            for (uint64 i; i < 6; i++) r.place(alice, bid, i == 4 ? (bid ? 300 : 100) : 200, 10 + i);
            r.cancel(first + 2, MOST);
            r.cancel(first + 3, 5);
            assertEq(book.ahead(first + 4), 31, "ahead");
            r.take(bob, !bid, 200, 26, ANY);
            r.cancel(first + 3, 1);
            r.place(bob, bid, 200, 4);
            r.audit();
            r.take(alice, !bid, 200, 17, ANY); // ends exactly where an order does
            r.windUp();
        }
    }

    function testBoundsOfATakeAreExact() public funded {
        r.place(alice, SELL, 4, 2);
        r.place(alice, SELL, 5, 3);
        r.place(alice, BUY, 3, 3);
        r.place(alice, BUY, 1, 9);
        for (uint256 most = 6; most <= 13; most++) {
            r.preview(BUY, TOP, ALL, most);
            r.preview(SELL, 0, ALL, most);
        }
        r.preview(BUY, 4, ALL, ANY - 1);
        r.preview(SELL, 2, ALL, 1 << 168);
        r.take(bob, BUY, TOP, ALL, 17);
        r.take(bob, SELL, 0, ALL, 5); // cheaper bids would fit, but may not jump the queue
        r.take(bob, BUY, 4, ALL, ANY);
        r.take(bob, SELL, 0, ALL, 7);
        r.windUp();
    }

    function testACrossingOrderTradesFirstAndThenRests() public funded {
        r.place(alice, SELL, 110, 3);
        r.place(bob, SELL, 130, 3);
        r.place(alice, SELL, 130 + 1, 3);
        assertEq(r.place(bob, BUY, 130, 2), 0, "id when nothing rests");
        assertEq(r.place(bob, BUY, 130, 11), 4, "id of the remainder");
        r.audit();
        assertEq(r.place(alice, SELL, 130, 7), 0, "id after an exact match");
        r.place(bob, BUY, 90, 5);
        r.place(alice, SELL, 20, 6);
        r.windUp();
    }

    function testOrdersPlacedAfterASweepAreNotFilledByIt() public funded {
        for (uint16 round; round < 4; round++) {
            for (uint64 i; i < 4; i++) r.place(i == 2 ? bob : alice, BUY, 100 + ((i * 3 + round) % 4) * 10, 1000);
            r.cancel(round * 4 + 2, 400);
            r.take(bob, SELL, round == 2 ? 120 : 0, round == 1 ? 1700 : ALL, ANY);
            r.audit();
        }
        r.windUp();
    }

    function testPartlyFilledOrdersAreOvertakenAndResumed() public funded {
        for (uint64 i; i < 7; i++) {
            r.place(i % 3 == 1 ? bob : alice, SELL, 300 - i * 10, 10);
            r.take(bob, BUY, TOP, 1 + i, ANY);
        }
        r.audit();
        r.cancel(3, 2);
        r.cancel(7, MOST);
        r.take(bob, BUY, TOP, 11, ANY);
        r.place(bob, SELL, 100, 5);
        r.take(bob, BUY, TOP, 2, ANY);
        r.place(alice, SELL, 200, 5); // behind the last trade, but ahead of the one before
        r.audit();
        r.take(bob, BUY, TOP, 16, ANY);
        r.place(alice, SELL, 295, 5);
        r.take(bob, BUY, 100, ALL, ANY);
        r.windUp();
    }

    function testAnAbsentOwnerIsPaidForTheFurthestTrade() public funded {
        for (uint64 i; i < 8; i++) r.place(alice, BUY, 200 - i * 10, 10);
        uint64[6] memory depths = [uint64(13), 0, 24, 1, 0, 2];
        for (uint256 i; i < depths.length; i++) {
            r.place(bob, BUY, 300, 4);
            r.take(bob, SELL, 0, depths[i] == 0 ? 2 : depths[i] + 6, ANY);
        }
        r.place(bob, BUY, 400, 4);
        r.take(bob, SELL, 0, 1, ANY);
        r.audit();
        r.place(alice, BUY, 185, 10);
        r.windUp();
    }

    function testTradesStopAtCancelledOrders() public funded {
        for (uint64 i = 1; i <= 7; i++) r.place(alice, SELL, i * 100, 10);
        r.cancel(2, MOST);
        r.cancel(4, MOST);
        r.take(bob, BUY, 150, ALL, ANY);
        r.place(alice, SELL, 250, 10);
        r.place(alice, SELL, 170, 10);
        r.audit();
        r.take(bob, BUY, 300, ALL, ANY);
        r.take(bob, BUY, TOP, 3, ANY);
        r.take(bob, BUY, 400, ALL, ANY);
        r.cancel(5, MOST);
        r.place(alice, SELL, 550, 10);
        r.place(alice, SELL, 400, 10);
        r.take(bob, BUY, TOP, 13, ANY);
        r.windUp();
    }

    function testNobodyTradesWithMoreThanTheyHold() public funded {
        r.fund(mallory, 5, 5);
        r.place(mallory, SELL, 2, 6);
        r.place(mallory, BUY, 2, 3);
        r.place(alice, BUY, 1, MOST);
        r.take(mallory, SELL, 0, ALL, ANY);
        r.place(alice, SELL, TOP, MOST);
        r.place(alice, SELL, TOP, 2);
        r.take(mallory, BUY, TOP, ALL, ANY); // costs 2^128 - 1
        r.place(alice, SELL, 3, 1);
        r.take(mallory, BUY, TOP, ALL, ANY); // costs 2^128 + 2
        r.take(mallory, BUY, TOP, 1, ANY);
        r.windUp();
    }

    function testTheWholeSupplyCanGoRoundAndRound() public {
        r.fund(alice, 1 << 70, ALL);
        for (uint256 round; round < 3; round++) {
            for (uint256 i; i < 3; i++) r.place(alice, SELL, TOP, MOST);
            r.preview(BUY, TOP, ALL, ANY);
            r.take(alice, BUY, TOP, ALL, ALL);
            r.evict(SELL, TOP - 1);
            r.claim(alice, SELL);
            r.place(alice, BUY, TOP, MOST);
            r.take(alice, SELL, 0, 5, ANY);
            r.cancel(4 * round + 4, 1);
            r.claim(alice, BUY);
            r.take(alice, SELL, 0, ALL, ANY);
        }
        r.windUp();
    }
}
