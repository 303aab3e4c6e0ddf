// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

library Growth {
    // (1 + rate / 1e27) ^ duration, times 1e27.
    function over(uint256 rate, uint256 duration) internal pure returns (uint256 factor) {
        factor = 1e27;
        for (uint256 base = 1e27 + rate; duration != 0; duration >>= 1) {
            if (duration & 1 == 1) factor = factor * base / 1e27;
            base = base * base / 1e27;
        }
    }
}
