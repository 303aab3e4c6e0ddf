// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Market.sol";

enum Shape {
    OnePrice,
    Rising,
    Inward,
    Hashed,
    LowBits,
    HighBits
}

// Builds a long history in one transaction.
contract Flood is Market {
    uint256 public count;

    constructor() {
        openMarket();
        fund(address(this), 1 << 126, 1 << 126);
    }

    function priceOf(Shape shape, uint256 i) public view returns (uint96) {
        if (shape == Shape.OnePrice) return 1e18;
        if (shape == Shape.Rising) return uint96(1e18 + i * 1e15);
        if (shape == Shape.Inward) return uint96(i % 2 == 0 ? 1e18 + i * 1e14 : 2e18 - i * 1e14);
        if (shape == Shape.Hashed) return uint96(uint256(keccak256(abi.encode(count + 1))) >> 160);
        if (shape == Shape.LowBits) return uint96(1 << (i % 96));
        return TOP - uint96(1 << (i % 96));
    }

    function place(bool buy, Shape shape, uint256 orders, uint128 size) public {
        for (uint256 i; i < orders; i++) {
            assertEq(book.place(buy, priceOf(shape, i), size), count + 1, "id");
            count++;
        }
    }

    function cancel(uint256 first, uint256 last) external {
        for (uint256 id = first; id <= last; id++) book.cancel(id, ALL);
    }

    // Each round buys one unit at a new rate. The round's own ask, if any, is the cheapest yet.
    function nibble(uint256 rounds, bool ownAsks) external {
        for (uint256 i; i < rounds; i++) {
            vm.prank(admin);
            book.setFee(uint16(i + 1));
            if (ownAsks) count = book.place(SELL, uint96(1e18 - 1 - i), 1);
            book.take(BUY, TOP, 1, ANY);
        }
    }

    // Each round adds three asks behind all others and buys the first two, so the tree is always cut at one end.
    function churn(uint256 rounds) external {
        for (uint256 i; i < rounds; i++) {
            for (uint256 j; j < 3; j++) count = book.place(SELL, uint96(1e18 + count), 1);
            book.take(BUY, TOP, 2, ANY);
        }
    }
}
