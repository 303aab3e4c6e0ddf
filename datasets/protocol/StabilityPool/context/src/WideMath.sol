// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// The number hi * 2^256 + lo.
struct Wide {
    uint256 hi;
    uint256 lo;
}

// Unsigned arithmetic modulo 2^512 that rounds down.
library WideMath {
    function add(Wide memory x, Wide memory y) internal pure returns (Wide memory z) {
        assembly {
            let lo := add(mload(add(x, 32)), mload(add(y, 32)))
            mstore(z, add(add(mload(x), mload(y)), lt(lo, mload(add(x, 32)))))
            mstore(add(z, 32), lo)
        }
    }

    function mul(Wide memory x, uint256 a) internal pure returns (Wide memory z) {
        assembly {
            let lo := mul(mload(add(x, 32)), a)
            let folded := mulmod(mload(add(x, 32)), a, not(0))
            mstore(z, add(mul(mload(x), a), sub(sub(folded, lo), lt(folded, lo))))
            mstore(add(z, 32), lo)
        }
    }

    // For 0 < d < 2^128.
    function div(Wide memory x, uint256 d) internal pure returns (Wide memory z) {
        assembly {
            let lo := mload(add(x, 32))
            let upper := or(shl(128, mod(mload(x), d)), shr(128, lo))
            let lower := or(shl(128, mod(upper, d)), shr(128, shl(128, lo)))
            mstore(z, div(mload(x), d))
            mstore(add(z, 32), or(shl(128, div(upper, d)), div(lower, d)))
        }
    }

    function shr(Wide memory x, uint256 bits) internal pure returns (Wide memory z) {
        unchecked {
            z.hi = x.hi >> bits;
            z.lo = bits > 256 ? x.hi >> (bits - 256) : x.hi << (256 - bits) | x.lo >> bits;
        }
    }

    function shl(Wide memory x, uint256 bits) internal pure returns (Wide memory z) {
        unchecked {
            z.hi = bits > 256 ? x.lo << (bits - 256) : x.hi << bits | x.lo >> (256 - bits);
            z.lo = x.lo << bits;
        }
    }
}
