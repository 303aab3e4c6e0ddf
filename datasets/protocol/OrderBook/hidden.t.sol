// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/Referee.sol";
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
        r.place(alice, SELL, 2e18, 10);
        for (uint256 i; i < 2; i++) {
            refused(bob, abi.encodeCall(book.place, (i == 0, 0, 1)), "zero price");
            refused(bob, abi.encodeCall(book.place, (i == 0, 1e18, 0)), "zero size");
        }
        refused(bob, abi.encodeCall(book.cancel, (1, 1)), "a stranger's cancel");
        refused(admin, abi.encodeCall(book.cancel, (1, 0)), "the admin's cancel");
        refused(alice, abi.encodeCall(book.setFee, (1)), "a stranger's fee");
        refused(address(r), abi.encodeCall(book.setFee, (1)), "the deployer's fee");
        refused(admin, abi.encodeCall(book.setFee, (1001)), "a fee over 1000");
        r.setFee(1000);
        r.take(bob, BUY, TOP, ALL, ANY);
        refused(bob, abi.encodeCall(book.cancel, (1, 1)), "a stranger's cancel of a filled order");
        assertEq(r.claim(1), 18, "claim at the highest fee");
    }

    function testUnknownIdsAreRefused() public funded {
        r.place(alice, SELL, 2e18, 10);
        uint256[4] memory ids = [uint256(0), 2, (1 << 32) + 1, (1 << 128) + 1];
        for (uint256 i; i < ids.length; i++) {
            refused(alice, abi.encodeCall(book.cancel, (ids[i], 1)), "cancel");
            refused(alice, abi.encodeCall(book.claim, (ids[i])), "claim");
            refused(alice, abi.encodeCall(book.order, (ids[i])), "order");
            refused(alice, abi.encodeCall(book.ahead, (ids[i])), "ahead");
        }
    }

    function testCallsThatMoveNothingSucceed() public funded {
        r.windUp();
        r.take(carol, BUY, TOP, ALL, ANY);
        r.take(carol, SELL, 0, ALL, ANY);
        r.place(alice, SELL, 2e18, 10);
        r.place(alice, BUY, 1, 10);
        r.take(bob, BUY, 0, ALL, ANY);
        r.take(bob, BUY, TOP, 0, ANY);
        r.take(bob, BUY, TOP, ALL, 1);
        r.take(bob, SELL, 0, 3, 0); // three units go for nothing
        r.claim(1);
        r.cancel(1, 0);
        assertEq(r.cancel(2, ALL), 0, "refund of a bid whose fills cost its whole deposit");
        r.cancel(2, ALL);
        r.claim(2);
        r.claim(2);
        r.cancel(2, 1);
        r.windUp();
    }

    function testPriceThenTimeWithCancelsInMidQueue() public funded {
        for (uint256 side; side < 2; side++) {
            bool bid = side == 0;
            uint256 first = side * 7;
            for (uint128 i; i < 6; i++) r.place(alice, bid, i == 4 ? (bid ? 3e18 : 1e18) : 2e18, 10 + i);
            r.cancel(first + 2, ALL);
            r.cancel(first + 3, 5);
            assertEq(book.ahead(first + 4), 31, "ahead");
            r.take(bob, !bid, 2e18, 26, ANY);
            r.cancel(first + 3, 1);
            r.place(bob, bid, 2e18, 4);
            r.audit();
            r.take(alice, !bid, 2e18, 17, ANY); // ends exactly where an order does
            r.windUp();
        }
    }

    function testBoundsOfATakeAreExact() public funded {
        r.place(alice, SELL, 0.75e18, 4);
        r.place(alice, SELL, 1.5e18, 3);
        r.place(alice, BUY, 0.5e18, 4);
        r.place(alice, BUY, 0.25e18, 9);
        r.place(alice, BUY, 1, 2e18);
        for (uint256 most; most <= 8; most++) {
            r.preview(BUY, TOP, ALL, most);
            r.preview(SELL, 0, ALL, most);
        }
        r.preview(BUY, 1.5e18 - 1, ALL, ANY);
        r.preview(BUY, 1.5e18, ALL, ANY - 1);
        r.preview(SELL, 0.25e18 + 1, ALL, ANY / 1e18);
        r.preview(SELL, 0.25e18, ALL, ANY / 1e18 + 1);
        r.preview(BUY, TOP, 5, 1 << 238);
        r.take(bob, BUY, TOP, ALL, 5);
        r.take(bob, SELL, 0, ALL, 2);
        r.take(bob, SELL, 0, ALL, 2);
        r.place(alice, SELL, 2, 1e18);
        r.place(alice, SELL, 1e18 + 1, 1);
        r.take(bob, BUY, TOP, ALL, 3);
        r.windUp();
    }

    function testACrossingOrderTradesFirstAndThenRests() public funded {
        r.setFee(500);
        r.place(alice, SELL, 1.1e18, 3);
        r.place(bob, SELL, 1.3e18, 3);
        r.place(alice, SELL, 1.3e18 + 1, 3);
        assertEq(r.place(bob, BUY, 1.3e18, 2), 0, "id when nothing rests");
        assertEq(r.place(bob, BUY, 1.3e18, 11), 4, "id of the remainder");
        r.audit();
        assertEq(r.place(alice, SELL, 1.3e18, 7), 0, "id after an exact match");
        r.place(bob, BUY, 0.9e18, 5);
        r.place(alice, SELL, 0.2e18, 6);
        r.windUp();
    }

    function testRoundingDoesNotAddUpOverClaimsAndCancels() public funded {
        r.setFee(333);
        r.place(alice, SELL, 0.7e18, 30);
        r.place(alice, BUY, 0.3e18, 31);
        for (uint256 i; i < 7; i++) {
            r.take(bob, BUY, TOP, 1, ANY);
            r.take(bob, SELL, 0, 1, ANY);
            r.claim(1);
            r.claim(2);
            r.cancel(2, 2);
            r.collect();
        }
        r.windUp();
    }

    function testEachFillKeepsTheRateOfItsTime() public funded {
        for (uint96 i; i < 12; i++) r.place(alice, SELL, 1e18 + i / 2, 10_000);
        r.take(bob, BUY, TOP, 25_000, ANY);
        r.setFee(1000);
        r.place(alice, SELL, 1e18, 10_000); // at a price that has been swept before
        r.take(bob, BUY, TOP, 52_000, ANY);
        r.setFee(30);
        r.place(alice, SELL, 0.5e18, 10_000);
        r.take(bob, BUY, TOP, 10_000, ANY);
        r.setFee(0);
        r.take(bob, BUY, TOP, ALL, ANY);
        r.setFee(999);
        r.place(alice, SELL, 1e18, 10_000);
        r.audit();
        assertEq(r.claim(3), 9500, "half at no fee, half at a tenth");
        r.windUp();
    }

    function testOrdersPlacedAfterASweepAreNotFilledByIt() public funded {
        for (uint16 round; round < 4; round++) {
            r.setFee(round * 100);
            for (uint96 i; i < 4; i++) r.place(alice, BUY, 1e18 + ((i * 3 + round) % 4) * 1e17, 1000);
            r.cancel(round * 4 + 2, 400);
            r.take(bob, SELL, round == 2 ? 1.2e18 : 0, round == 1 ? 1700 : ALL, ANY);
            r.audit();
        }
        r.windUp();
    }

    function testCollectTakesFeesBeforeClaimsAndCoinsSentDirectly() public funded {
        r.setFee(250);
        r.place(alice, SELL, 3e18, 1e9);
        r.place(alice, BUY, 2e18, 1e9);
        r.fund(address(book), 12_345, 54_321);
        r.take(bob, BUY, TOP, ALL, ANY);
        r.take(bob, SELL, 0, 4e8, ANY);
        r.collect();
        r.collect();
        r.windUp();
    }

    function testCollectLeavesTheFractionsThatWillBeOwed() public funded {
        // Each order is filled in part and then overtaken. One trade later completes them all.
        for (uint96 i; i < 6; i++) {
            r.place(alice, SELL, 0.99e18 - i, 2);
            r.take(bob, BUY, TOP, 1, ANY);
            r.place(alice, BUY, 0.51e18 + i, 2);
            r.take(bob, SELL, 0, 1, ANY);
            r.claim(2 * i + 1);
        }
        r.collect();
        r.take(bob, BUY, TOP, ALL, ANY);
        r.collect();
        r.take(bob, SELL, 0, ALL, ANY);
        r.windUp();
    }

    function testFinishedOrdersLeaveNothingBehind() public funded {
        r.setFee(1);
        for (uint256 id = 1; id <= 8; id++) {
            bool bid = id % 2 == 0;
            r.place(alice, bid, 1.3e18 + (bid ? 0 : 0.6e18), 5);
            if (id > 2) r.take(bob, !bid, bid ? 0 : TOP, 1, ANY);
            r.claim(id);
            r.cancel(id, ALL);
        }
        r.collect();
        // Further calls on them must not release anything a second time.
        r.place(bob, SELL, 5e18, 100);
        r.place(bob, BUY, 1e18, 100);
        for (uint256 id = 3; id <= 8; id++) {
            r.claim(id);
            r.cancel(id, 1);
        }
        r.windUp();
    }

    function testNobodyTradesWithMoreThanTheyHold() public funded {
        r.fund(mallory, 5, 5);
        r.place(mallory, SELL, 2e18, 6);
        r.place(mallory, BUY, 1e18 + 1, 5);
        r.place(mallory, SELL, 2e18, ALL);
        r.place(mallory, BUY, 1e18, ALL);
        r.place(mallory, BUY, 2e18, (1 << 127) + 1); // costs 2^128 + 2
        r.place(alice, BUY, 1, ALL);
        r.take(mallory, SELL, 0, ALL, ANY);
        r.place(mallory, SELL, 1, ALL);
        r.place(alice, SELL, 5e18, ALL / 5);
        r.take(mallory, BUY, TOP, ALL, ANY); // costs 2^128 - 1
        r.place(bob, SELL, 6e18, 1);
        r.take(mallory, BUY, TOP, ALL, ANY); // costs 2^128 + 5
        r.take(mallory, BUY, TOP, 1, ANY);
        r.windUp();
    }

    function testHugeCheapBidsBlockNobody() public funded {
        for (uint96 i; i < 5; i++) r.place(alice, BUY, 1 + i % 2, ALL);
        r.place(bob, BUY, 1, 7);
        assertEq(book.ahead(6), 5 * uint256(ALL), "ahead");
        r.place(bob, BUY, 1e18, 7);
        r.setFee(1000);
        // The same coins go round, until more than 2^128 units have traded.
        for (uint256 i; i < 5; i++) {
            r.take(alice, SELL, 0, 1 << 126, ANY);
            r.claim(2);
            r.claim(4);
            r.setFee(0);
            if (i == 0) r.fund(alice, 1 << 124, 0);
        }
        r.windUp();
    }

    function testTheWholeSupplyCanTrade() public {
        r.fund(alice, ALL, 0);
        r.fund(bob, 0, ALL);
        assertEq(r.place(alice, SELL, TOP, ALL), 1, "id");
        r.preview(BUY, TOP, ALL, ANY);
        r.preview(BUY, TOP, ALL, 1 << 160);
        r.cancel(1, ALL);
        assertEq(r.place(bob, BUY, 1e18, ALL), 2, "id");
        r.take(alice, SELL, 1e18, ALL, ALL);
        r.claim(2);
        r.setFee(7);
        r.place(bob, SELL, TOP, ALL);
        r.take(alice, BUY, TOP, ALL, ALL);
        r.windUp();
    }
}
