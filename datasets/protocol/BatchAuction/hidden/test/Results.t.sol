// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Sale.sol";
import {Shapes} from "./helpers/Shapes.sol";

contract ResultsTest is Sale {
    uint256[] private book;

    function put(uint256 budget, uint256 limit) private {
        book.push(pack(budget, limit));
    }

    function open(uint256 reserve_) private {
        start(reserve_);
        crowd.place(auction, book);
    }

    function tryEach(uint256 least, uint256 most) private {
        for (uint256 lots = least; lots <= most; lots++) trySupply(book, book.length, lots);
    }

    function testEverySupplyForASmallBookFullOfTies() public {
        put(12, 4);
        put(9, 9);
        put(24, 4);
        put(13, 5);
        put(3, 50);
        put(12, 4);
        put(14, 3);
        put(9, 6);
        open(3);
        tryEach(0, 32);
    }

    function testDustThatAffordsNoLotMovesNothing() public {
        for (uint256 i; i < 20; i++) put(99, 1000 + i);
        put(1000, 100);
        put(350, 120);
        open(1);
        tryEach(2, 4);
        tryEach(12, 15);
        tryEach(33, 35);
    }

    function testSplittingGainsNothing() public {
        for (uint256 i; i < 10; i++) put(100, 10);
        put(1000, 10);
        open(10);
        tryEach(8, 10);
        tryEach(19, 21);
    }

    // Quotients that differ by about 2^-64, with the better one in the younger bid.
    function testNearlyEqualQuotientsAreToldApart() public {
        uint256 k = 2 ** 31 - 1;
        put(2 ** 95 * (k + 1) + 1, 2 ** 95);
        put(2 ** 95 * k + 1, 2 ** 95);
        open(1);
        tryEach(MOST - 2, MOST);
        delete book;
        k = MOST - 2;
        put(7 * k + (k - 1) / 3, 7);
        put(22, 8);
        put(8, 7);
        open(7);
        tryEach(MOST - 1, MOST);
    }

    function testBudgetsSetATinyPriceForBillionsOfLots() public {
        put(5e9 + 1, 100);
        put(3e9 + 2, 7);
        put(2e9, 3);
        open(1);
        trySupply(book, 3, 1.1e9);
        trySupply(book, 3, 1.7e9);
        trySupply(book, 3, 2.2e9);
        trySupply(book, 3, 3e9);
        trySupply(book, 3, 4e9);
    }

    function testTheLargestAmounts() public {
        put(2 ** 128 - 2, TOP);
        put(2 ** 128 - 1, TOP);
        put(2 ** 128 - 1, TOP - 1);
        put(TOP, TOP);
        open(TOP - 1);
        tryEach(1, 2);
        tryEach(MOST - 1, MOST);
        settle(MOST);
        delete book;
        put(2 ** 128 - 1, 1);
        put(1, TOP);
        put(2 ** 128 - 1, 1);
        put(2 ** 127, 1);
        open(1);
        tryEach(1, 3);
        settle(MOST);
    }

    function testRandomBooksOfSmallNumbers() public {
        for (uint256 seed; seed < 8; seed++) randomSale(seed, 60, 12);
    }

    function testRandomBooksOfAnySize() public {
        for (uint256 i; i < 6; i++) randomSale(100 + i, 2 ** (27 + 20 * i), 2 ** (15 + 16 * i));
    }

    function randomSale(uint256 seed, uint256 budgets, uint256 limits) private {
        reseed(seed);
        delete book;
        uint256 least = between(1, 3);
        for (uint256 n = between(1, 24); n > 0; n--) put(anyScale(least, budgets), anyScale(least, limits));
        open(least);
        uint256[] memory all = book;
        for (uint256 i; i < 4; i++) {
            uint256 lots = Shapes.demand(all, all[between(0, all.length - 1)] >> 128) + between(0, 2);
            trySupply(all, all.length, lots == 0 || lots > MOST ? anyScale(1, MOST) : lots - between(0, 1));
        }
        settle(anyScale(1, budgets == 60 ? 100 : MOST));
    }

    function testBidsAndCancellationsInAnyOrder() public {
        start(2);
        reseed(7);
        uint256 count;
        for (uint256 round; round < 5; round++) {
            uint256[] memory more = new uint256[](between(17, 40));
            for (uint256 i; i < more.length; i++) book.push(more[i] = pack(between(2, 300), between(2, 9)));
            crowd.place(auction, more);
            count += more.length;
            for (uint256 i; i < 20; i++) {
                uint256 id = i < 2 ? book.length - i : between(1, book.length);
                if (book[id - 1] == 0) continue;
                uint256 held = money.balanceOf(address(crowd));
                vm.prank(address(crowd));
                auction.cancel(id);
                assertEq(money.balanceOf(address(crowd)) - held, uint128(book[id - 1]), "returned");
                book[id - 1] = 0;
                count--;
            }
            trySupply(book, count, Shapes.demand(book, 2 + round) - 3);
        }
        settle(900);
    }

    function settle(uint256 lots) private {
        add(lots);
        vm.warp(END);
        uint256[3] memory had = [money.balanceOf(admin), asset.balanceOf(admin), asset.balanceOf(address(crowd))];
        (uint256 price, uint256 sold) = auction.clear();
        assertEq(money.balanceOf(admin) - had[0], price * sold, "proceeds");
        assertEq(asset.balanceOf(admin) - had[1], lots - sold, "unsold lots");
        crowd.claimAll(auction, book);
        crowd.judge(auction, book, reserve, price, sold);
        assertEq(asset.balanceOf(address(crowd)) - had[2], sold, "lots claimed");
        assertEq(money.balanceOf(address(auction)), 0, "money left");
        assertEq(asset.balanceOf(address(auction)), 0, "lots left");
    }
}
