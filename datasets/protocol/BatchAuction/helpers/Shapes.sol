// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// Large books. Each bid is limit << 128 | budget.
library Shapes {
    uint256 internal constant P = 1e24;
    uint256 internal constant TOP = type(uint96).max;

    enum Shape { Market, Twins, OneLimit, NoLimits, Scattered, Nested, WhaleAndDust, Ladder, Cheap, Crowded }

    function make(Shape shape, uint256 n) internal pure returns (uint256[] memory book) {
        book = new uint256[](n);
        for (uint256 i; i < n; i++) {
            uint256 r;
            assembly { mstore(0, add(shl(32, shape), i)) r := keccak256(0, 32) }
            (uint256 budget, uint256 limit) = one(shape, n, i, uint128(r), r >> 128);
            book[i] = limit << 128 | budget;
        }
    }

    function one(Shape shape, uint256 n, uint256 i, uint256 r, uint256 s) private pure returns (uint256, uint256) {
        unchecked {
            if (shape == Shape.Market) return (P + r % (1e5 * P), P + s % P);
            if (shape == Shape.Twins) return (7 * P + 3, P);
            if (shape == Shape.OneLimit) return (P + r % (1000 * P), P);
            if (shape == Shape.NoLimits) return (P + r % (1e6 * P), TOP);
            if (shape == Shape.Scattered) return (1 + (r >> 1 + s % 127), 1 + (s >> 33 + r % 95));
            // Budgets and limits that agree in their leading bits, at every depth.
            if (shape == Shape.Nested) {
                return (5 * P + (r >> 48 + (i < 80 ? i : 64)), 2 * P + (s >> 48 + (i < 80 ? i : 64)));
            }
            if (shape == Shape.WhaleAndDust) {
                return i == n / 2 ? (1e9 * P, TOP) : (2 * P + r % (P / 1e9 * n), P + s % (P / 1e9 * n / 2));
            }
            if (shape == Shape.Ladder) return (1000 * P + i * P / n, P + i);
            if (shape == Shape.Cheap) return (1 + r % 1e6, 1 + s % 4);
            return i == n / 2 ? (1e9 * P, TOP) : (2 * P + r % (P / 1e9 * n / 4), P + P / 1e9 * n / 4);
        }
    }

    // How many offers there are of `price` or more.
    function demand(uint256[] memory book, uint256 price) internal pure returns (uint256 lots) {
        unchecked {
            for (uint256 i; i < book.length; i++) if (book[i] >> 128 >= price) lots += uint128(book[i]) / price;
        }
    }
}
