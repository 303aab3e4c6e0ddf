// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Coin} from "../src/Coin.sol";

interface IOrderBook {
    function place(bool buy, uint64 price, uint64 size) external returns (uint256);
    function take(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote) external returns (uint256, uint256);
    function cancel(uint256 id, uint64 units) external returns (uint256);
    function evict(bool bids, uint64 limit) external returns (uint256);
    function claim(address owner, bool bids) external returns (uint256, uint256);
    function preview(bool buy, uint64 limit, uint128 units, uint256 maxQuote) external view returns (uint256, uint256);
    function claimable(address owner, bool bids) external view returns (uint256, uint256);
    function order(uint256 id) external view returns (uint256, uint256);
    function ahead(uint256 id) external view returns (uint256);
    function best(bool bids) external view returns (uint256);
}

contract OrderBookTest is Test {
    Coin base = new Coin();
    Coin quote = new Coin();
    IOrderBook book;

    function setUp() public {
        book = IOrderBook(deploy("OrderBook", abi.encode(base, quote, admin)));
        base.mint(alice, 10_000);
        quote.mint(bob, 10_000);
        vm.prank(alice);
        base.approve(address(book), type(uint128).max);
        vm.prank(bob);
        quote.approve(address(book), type(uint128).max);
    }

    function testABuyerTakesTheCheapestAskFirst() public {
        vm.startPrank(alice);
        assertEq(book.place(false, 3, 100), 1, "first id");
        assertEq(book.place(false, 2, 100), 2, "second id");
        vm.stopPrank();
        assertEq(book.best(false), 2, "best ask");
        assertEq(book.ahead(1), 100, "ahead");
        vm.prank(bob);
        (uint256 units, uint256 sum) = book.take(true, 3, 150, 1000);
        assertEq(units, 150, "units");
        assertEq(sum, 350, "sum");
        assertEq(base.balanceOf(bob), 150, "bought");
        book.claim(alice, false);
        assertEq(quote.balanceOf(alice), 350, "proceeds");
    }

    function testAPartlyFilledBidIsCancelled() public {
        vm.prank(bob);
        book.place(true, 2, 100);
        vm.prank(alice);
        assertEq(book.place(false, 1, 40), 0, "nothing rests");
        (uint256 open, uint256 filled) = book.order(1);
        assertEq(open, 60, "open");
        assertEq(filled, 40, "filled");
        (uint256 earned,) = book.claimable(bob, true);
        assertEq(earned, 40, "claimable");
        vm.prank(bob);
        assertEq(book.cancel(1, 60), 120, "refund");
    }

    function testAnEvictedAskIsRefundedByAClaim() public {
        vm.startPrank(alice);
        book.place(false, 2, 100);
        book.place(false, 9, 70);
        vm.stopPrank();
        vm.prank(admin);
        assertEq(book.evict(false, 5), 70, "evicted");
        vm.prank(bob);
        book.take(true, 9, 1000, 10_000);
        (uint256 earned, uint256 refund) = book.claim(alice, false);
        assertEq(earned, 200, "earned");
        assertEq(refund, 70, "refund");
    }
}
