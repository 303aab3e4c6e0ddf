// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Market.sol";

// Builds a long history in one transaction. A place counts from the front of its side: lower places trade first.
contract Flood is Market {
    uint256 public count;

    constructor() {
        openMarket();
        fund(address(this), 1 << 126, 1 << 126);
        fund(mallory, 1 << 100, 1 << 100);
    }

    function priceAt(bool bid, uint256 place) public pure returns (uint64) {
        return uint64(bid ? 1e6 - place * 10 : 2e6 + place * 10);
    }

    function add(bool bid, uint64 price, uint64 size) public {
        assertEq(book.place(bid, price, size), ++count, "id");
    }

    function run(bool bid, uint256 first, uint256 stride, uint256 orders) external {
        for (uint256 i; i < orders; i++) add(bid, priceAt(bid, first + i * stride), 10);
    }

    // Another owner's orders, and then half as many of its own between them.
    function scatter(bool bid, uint256 orders) external {
        for (uint256 i; i < 2 * orders; i++) {
            vm.prank(mallory);
            add(bid, priceAt(bid, 2 * i), 10);
        }
        for (uint256 i; i < orders; i++) add(bid, priceAt(bid, 4 * i + 1), 10);
    }

    // Each order beats all before it, and loses one unit to a trade.
    function stairs(bool bid, uint256 last, uint256 orders) external {
        for (uint256 i; i < orders; i++) {
            add(bid, priceAt(bid, last - i), 10);
            book.take(!bid, bid ? 0 : TOP, 1, ANY);
        }
    }

    // In each round another owner puts an order at the front or the back, which is then filled or evicted.
    function flicker(bool bid, uint256 rounds) external {
        for (uint256 i; i < rounds; i++) {
            vm.prank(mallory);
            add(bid, priceAt(bid, i % 16 == 15 ? 5000 : 1), 1);
            if (i % 16 != 15) {
                book.take(!bid, bid ? 0 : TOP, 1, ANY);
            } else {
                vm.prank(admin);
                book.evict(bid, priceAt(bid, 4000 - i));
            }
        }
    }

    // Level by level, the sparsest height-balanced tree of this height, deepest at the front.
    function lopsided(bool bid, uint256 first, uint256 height) external {
        for (uint256 depth; depth < height; depth++) level(bid, first, height, depth);
    }

    // Prices that differ in one bit each.
    function bits(bool bid) external {
        for (uint256 i; i < 64; i++) add(bid, bid ? (TOP >> 8) - uint64(1 << (i % 56)) : uint64(1 << i), 10);
    }

    // Prices that follow the hash of the id.
    function hashed(bool bid, uint256 orders) external {
        for (uint256 i; i < orders; i++) add(bid, uint64(uint256(keccak256(abi.encode(count + 1))) >> 200), 10);
    }

    function cancel(uint256 first, uint256 last) external {
        for (uint256 id = first; id <= last; id++) book.cancel(id, MOST);
    }

    function level(bool bid, uint256 first, uint256 height, uint256 depth) private {
        if (depth >= height) return;
        (uint256 smaller, uint256 left) = (0, 0);
        for (uint256 h = 1; h < height; h++) (smaller, left) = (left, left + smaller + 1);
        if (depth == 0) return add(bid, priceAt(bid, first + left), 10);
        level(bid, first, height - 1, depth - 1);
        level(bid, first + left + 1, height - 2, depth - 1);
    }
}
