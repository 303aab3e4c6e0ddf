// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

library WideMath {
    // a * b / d, rounded down. Reverts if d is zero or the quotient does not fit. About 450 gas.
    function mulDiv(uint256 a, uint256 b, uint256 d) internal pure returns (uint256) {
        unchecked {
            uint256 low = a * b;
            uint256 high = mulmod(a, b, type(uint256).max);
            high = high - low - (high < low ? 1 : 0);
            require(high < d, "mulDiv");
            uint256 rest = mulmod(a, b, d);
            if (rest > low) high--;
            // The division is now exact: strip the factors of two, and multiply by the inverse modulo 2^256.
            uint256 even = d & (0 - d);
            low = (low - rest) / even + high * ((0 - even) / even + 1);
            d /= even;
            uint256 inverse = (3 * d) ^ 2;
            inverse *= 2 - d * inverse;
            inverse *= 2 - d * inverse;
            inverse *= 2 - d * inverse;
            inverse *= 2 - d * inverse;
            inverse *= 2 - d * inverse;
            inverse *= 2 - d * inverse;
            return low * inverse;
        }
    }

    // The square root, rounded down. About 450 gas.
    function sqrt(uint256 n) internal pure returns (uint256 root) {
        assembly ("memory-safe") {
            let bits := shl(7, gt(shr(128, n), 0))
            bits := or(bits, shl(6, gt(shr(add(bits, 64), n), 0)))
            bits := or(bits, shl(5, gt(shr(add(bits, 32), n), 0)))
            bits := or(bits, shl(4, gt(shr(add(bits, 16), n), 0)))
            bits := or(bits, shl(3, gt(shr(add(bits, 8), n), 0)))
            bits := or(bits, shl(2, gt(shr(add(bits, 4), n), 0)))
            // The first guess is within a factor of two.
            root := shl(shr(1, bits), 2)
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := shr(1, add(root, div(n, root)))
            root := sub(root, gt(root, div(n, root)))
        }
    }
}
