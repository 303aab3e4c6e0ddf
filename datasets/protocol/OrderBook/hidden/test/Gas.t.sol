// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Flood.sol";

contract GasTest is Test {
    uint256 constant PLACE = 780_000;
    uint256 constant CANCEL = 350_000;
    uint256 constant CLAIM = 310_000;
    uint256 constant OTHER = 175_000;

    Flood flood;
    IOrderBook book;
    address maker;

    function setUp() public {
        flood = new Flood();
        book = flood.book();
        maker = address(flood);
        flood.fund(alice, 1 << 120, 1 << 120);
        flood.fund(bob, 1 << 120, 1 << 120);
        flood.fund(address(book), 1, 1);
    }

    function testGasWithPricesAtEveryScale() public {
        uint256 empty = vm.snapshotState();
        flood.bits(SELL);
        probe(SELL, 1);
        vm.revertToState(empty);
        flood.hashed(BUY, 60);
        probe(BUY, 60);
    }

    // Each order lands between the two before it, so a tree that is badly rebalanced grows deep.
    function testGasWithPricesThatCloseInFromBothEnds() public {
        for (uint256 i; i < 80; i++) flood.add(SELL, flood.priceAt(SELL, i % 2 == 0 ? i : 200 - i), 10);
        within(OTHER, alice, abi.encodeCall(book.take, (BUY, TOP, 3, ANY)), "take at the front");
        within(OTHER, alice, abi.encodeCall(book.take, (BUY, TOP, 400, ANY)), "take to the middle");
        visit(SELL, 80);
    }

    function testGasWithCancelledOrdersAtOnePrice() public {
        flood.run(SELL, 5, 0, 100);
        flood.cancel(1, 70);
        assertEq(book.ahead(100), 290, "ahead");
        probe(SELL, 71);
    }

    function testGasWhenManyPartlyFilledOrdersWereOvertaken() public {
        flood.stairs(BUY, 1000, 62);
        (uint256 earned,) = book.claimable(maker, BUY);
        assertEq(earned, 62, "claimable");
        probe(BUY, 62);
    }

    function testGasWhenAnOwnersOrdersAreScattered() public {
        flood.scatter(SELL, 127);
        within(OTHER, alice, abi.encodeCall(book.take, (BUY, TOP, 30 * 42 + 13, ANY)), "take");
        within(OTHER, admin, abi.encodeCall(book.evict, (SELL, flood.priceAt(SELL, 4 * 85))), "evict");
        within(PLACE, bob, abi.encodeCall(book.place, (SELL, 1.5e6, 1)), "a stranger's place");
        (uint256 earned, uint256 refund) = book.claimable(maker, SELL);
        assertEq(earned, 420 * flood.priceAt(SELL, 83) + 3 * flood.priceAt(SELL, 169), "claimable earnings");
        assertEq(refund, 420, "claimable refund");
        visit(SELL, 255 + 42);
        overtake(SELL);
    }

    function testGasInDeepBooksWithALongHistory() public {
        flood.lopsided(SELL, 5, 13);
        probe(SELL, 609);
        // The maker stays away while another comes and goes.
        flood.flicker(SELL, 2);
        book.claim(maker, SELL);
        flood.flicker(SELL, 156);
        flood.lopsided(BUY, 5, 11);
        probe(SELL, 609);
        assertEq(book.ahead(1), 3760, "ahead");
        within(OTHER, alice, abi.encodeCall(book.take, (BUY, TOP, ALL, ANY)), "take of all");
        (uint256 earned,) = book.claim(maker, SELL);
        assertEq(earned, 6090 * uint256(flood.priceAt(SELL, 309)), "earnings");
    }

    // Measures each function after a trade and an eviction, near the ends of the side and then near its middle.
    function probe(bool bids, uint256 id) private {
        uint64 far = bids ? 0 : TOP;
        (uint256 units,) = book.preview(!bids, far, ALL, ANY);
        for (uint256 i; i < 2; i++) {
            uint256 state = vm.snapshotState();
            uint128 depth = uint128(i == 0 ? 3 : units / 3);
            within(OTHER, carol, abi.encodeCall(book.preview, (!bids, far, depth, ANY)), "preview");
            trial(OTHER, alice, abi.encodeCall(book.take, (!bids, far, ALL, ANY)), "take of all");
            within(OTHER, alice, abi.encodeCall(book.take, (!bids, far, depth, ANY)), "take");
            uint64 front = uint64(book.best(bids));
            trial(OTHER, admin, abi.encodeCall(book.evict, (bids, front)), "evict of nearly all");
            trial(CANCEL, maker, abi.encodeCall(book.cancel, (id, 1)), "cancel");
            uint64 limit = flood.priceAt(bids, bids ? 970 : (i == 0 ? 525 : 382));
            within(OTHER, admin, abi.encodeCall(book.evict, (bids, limit)), "evict");
            visit(bids, i == 0 ? id : 1);
            if (book.best(bids) > 1) overtake(bids);
            vm.revertToState(state);
        }
    }

    function visit(bool bids, uint256 id) private {
        within(OTHER, carol, abi.encodeCall(book.best, (bids)), "best");
        within(OTHER, carol, abi.encodeCall(book.order, (id)), "order");
        within(CANCEL, carol, abi.encodeCall(book.ahead, (id)), "ahead");
        within(CLAIM, carol, abi.encodeCall(book.claimable, (maker, bids)), "claimable");
        trial(CLAIM, carol, abi.encodeCall(book.claim, (maker, bids)), "claim");
        trial(CANCEL, maker, abi.encodeCall(book.cancel, (id, MOST)), "cancel");
    }

    // New orders at both ends, and then calls that must see past them.
    function overtake(bool bids) private {
        uint64 front = uint64(book.best(bids));
        uint64 other = uint64(book.best(!bids));
        trial(PLACE, maker, abi.encodeCall(book.place, (bids, bids ? 1 : TOP, 10)), "place at the back");
        if (other != 0) trial(PLACE, maker, abi.encodeCall(book.place, (bids, other, 1000)), "place that trades");
        front = bids ? front + 1 : front - 1;
        trial(PLACE, maker, abi.encodeCall(book.place, (bids, front, 10)), "place at the front");
        within(PLACE, bob, abi.encodeCall(book.place, (bids, front, 10)), "a stranger's place");
        trial(CLAIM, carol, abi.encodeCall(book.claim, (maker, bids)), "claim once overtaken");
        within(OTHER, alice, abi.encodeCall(book.take, (!bids, front, 4, ANY)), "take once overtaken");
        within(PLACE, maker, abi.encodeCall(book.place, (bids, front, 10)), "place once overtaken");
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
