// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Coin} from "../src/Coin.sol";

interface IOrderBook {
    function place(bool buy, uint96 price, uint128 size) external returns (uint256);
    function take(bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote) external returns (uint256, uint256);
    function cancel(uint256 id, uint128 units) external returns (uint256);
    function claim(uint256 id) external returns (uint256);
    function setFee(uint16 bps) external;
    function collect() external;
    function preview(bool buy, uint96 limit, uint128 units, uint256 maxQuote) external view returns (uint256, uint256);
    function order(uint256 id) external view returns (uint256, uint256, uint256);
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
        assertEq(book.place(false, 3e18, 100), 1, "first id");
        assertEq(book.place(false, 2e18, 100), 2, "second id");
        vm.stopPrank();
        assertEq(book.best(false), 2e18, "best ask");
        assertEq(book.ahead(1), 100, "ahead");
        vm.prank(bob);
        (uint256 units, uint256 sum) = book.take(true, 3e18, 150, 1000);
        assertEq(units, 150, "units");
        assertEq(sum, 350, "sum");
        assertEq(base.balanceOf(bob), 150, "bought");
        assertEq(book.claim(2), 200, "claimed");
        assertEq(quote.balanceOf(alice), 200, "proceeds");
    }

    function testAPartlyFilledBidIsCancelled() public {
        vm.prank(bob);
        book.place(true, 2e18, 100);
        vm.prank(alice);
        assertEq(book.place(false, 1e18, 40), 0, "nothing rests");
        (uint256 open, uint256 filled, uint256 claimable) = book.order(1);
        assertEq(open, 60, "open");
        assertEq(filled, 40, "filled");
        assertEq(claimable, 40, "claimable");
        vm.prank(bob);
        assertEq(book.cancel(1, 60), 120, "refund");
    }

    function testTheAdminCollectsTheFee() public {
        vm.prank(admin);
        book.setFee(100);
        vm.prank(alice);
        book.place(false, 2e18, 1000);
        vm.prank(bob);
        book.take(true, 2e18, 1000, 2000);
        assertEq(book.claim(1), 1980, "claimed");
        book.collect();
        assertEq(quote.balanceOf(admin), 20, "fee");
    }
}
