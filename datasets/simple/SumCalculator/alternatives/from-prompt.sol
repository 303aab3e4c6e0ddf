// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract SumCalculator {
    error ReversedRange();

    function add(uint256 a, uint256 b) external pure returns (uint256) {
        return a + b;
    }

    function sum(uint256[] calldata values) external pure returns (uint256 total) {
        for (uint256 i = 0; i < values.length; i++) {
            total += values[i];
        }
    }

    function sumRange(uint256 first, uint256 last) external pure returns (uint256) {
        if (first > last) revert ReversedRange();
        uint256 span = last - first;
        uint256 terms = span + 1;
        // Halve the even factor first, so that only a sum that is too large overflows.
        uint256 triangle = span % 2 == 0 ? (span / 2) * terms : span * (terms / 2);
        return first * terms + triangle;
    }
}
