// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

library FullMath {
    // a * b = hi * 2^256 + lo.
    function mul512(uint256 a, uint256 b) internal pure returns (uint256 hi, uint256 lo) {
        unchecked {
            lo = a * b;
            uint256 folded = mulmod(a, b, type(uint256).max);
            hi = folded - lo - (folded < lo ? 1 : 0);
        }
    }

    // a * b / d, rounded down. Reverts if d is zero or the result does not fit in 256 bits.
    function mulDiv(uint256 a, uint256 b, uint256 d) internal pure returns (uint256) {
        (uint256 hi, uint256 lo) = mul512(a, b);
        require(hi < d, "mulDiv");
        if (hi == 0) return lo / d;
        unchecked {
            // Without the remainder the division is exact, so an inverse modulo 2^256 can do it.
            uint256 rest = mulmod(a, b, d);
            if (rest > lo) hi--;
            lo -= rest;
            uint256 even = d & (0 - d);
            uint256 odd = d / even;
            uint256 inverse = odd;
            for (uint256 bits = 3; bits < 256; bits *= 2) inverse *= 2 - odd * inverse;
            return (lo / even + hi * ((0 - even) / even + 1)) * inverse;
        }
    }
}
