// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SumCalculator {
    error ReversedRange(uint256 first, uint256 last);

    function add(uint256 a, uint256 b) external pure returns (uint256) {
        return a + b;
    }

    function sum(uint256[] calldata values) external pure returns (uint256 total) {
        for (uint256 i; i < values.length; ++i) {
            total += values[i];
        }
    }

    function sumRange(uint256 first, uint256 last) external pure returns (uint256) {
        if (first > last) revert ReversedRange(first, last);
        uint256 span = last - first;
        uint256 terms = span + 1;
        // Halving the even factor first keeps every product within the result.
        uint256 triangle = span & 1 == 0 ? (span >> 1) * terms : (terms >> 1) * span;
        return terms * first + triangle;
    }
}
