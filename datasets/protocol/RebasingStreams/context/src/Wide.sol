// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

library Wide {
    // a * b / d, rounded down, with a product of 512 bits. Reverts if d is zero or the result does not fit.
    function mulDiv(uint256 a, uint256 b, uint256 d) internal pure returns (uint256) {
        unchecked {
            uint256 low = a * b;
            uint256 folded = mulmod(a, b, type(uint256).max);
            uint256 high = folded - low - (folded < low ? 1 : 0);
            require(high < d, "mulDiv");
            if (high == 0) return low / d;

            // Without the remainder the division is exact, so it is a product with an inverse modulo 2^256.
            uint256 rest = mulmod(a, b, d);
            if (rest > low) high--;
            low -= rest;
            uint256 even = d & (0 - d);
            low = low / even + high * ((0 - even) / even + 1);
            d /= even;
            uint256 inverse = d;
            for (uint256 bits = 3; bits < 256; bits *= 2) inverse *= 2 - d * inverse;
            return low * inverse;
        }
    }
}
