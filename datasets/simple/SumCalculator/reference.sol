// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SumCalculator {
    function add(uint256 a, uint256 b) external pure returns (uint256) {
        return a + b;
    }

    function sum(uint256[] calldata values) external pure returns (uint256 total) {
        for (uint256 i = 0; i < values.length; i++) {
            total += values[i];
        }
    }

    function sumRange(uint256 first, uint256 last) external pure returns (uint256) {
        // Reverts if first is greater than last.
        uint256 span = last - first;
        uint256 count = span + 1;
        // 0 + 1 + ... + span. Halving the even factor first keeps every step within the result.
        uint256 steps = span % 2 == 0 ? (span >> 1) * count : span * (count >> 1);
        return first * count + steps;
    }
}
