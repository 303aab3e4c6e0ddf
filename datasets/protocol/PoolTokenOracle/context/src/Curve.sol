// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// The curve (x + L / high) * (y + L * low) = L * L, where L is the liquidity. Along it, the price of x in y runs from
// low squared to high squared. `low` and `high` have 18 decimals.
library Curve {
    function liquidity(uint256 x, uint256 y, uint256 low, uint256 high) internal pure returns (uint256) {
        uint256 width = 1e18 - low * 1e18 / high;
        uint256 middle = x * low / 1e18 + y * 1e18 / high;
        return (middle + sqrt(middle * middle + 4 * (x * width / 1e18) * y)) * 1e18 / (2 * width);
    }

    function xAt(uint256 l, uint256 y, uint256 low, uint256 high) internal pure returns (uint256) {
        return excess(l * l / (y + l * low / 1e18), l * 1e18 / high);
    }

    function yAt(uint256 l, uint256 x, uint256 low, uint256 high) internal pure returns (uint256) {
        return excess(l * l / (x + l * 1e18 / high), l * low / 1e18);
    }

    function excess(uint256 a, uint256 b) internal pure returns (uint256) {
        return a > b ? a - b : 0;
    }

    // Rounds down.
    function sqrt(uint256 n) internal pure returns (uint256 root) {
        if (n == 0) return 0;
        unchecked {
            uint256 bits;
            for (uint256 step = 128; step > 1; step >>= 1) {
                if (n >> (bits + step) != 0) bits += step;
            }
            root = 2 << (bits / 2);
            for (uint256 next = (root + n / root) / 2; next < root; next = (root + n / root) / 2) {
                root = next;
            }
        }
    }
}
