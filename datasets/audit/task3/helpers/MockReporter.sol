// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Reports the fair price, which trades do not move.
contract MockReporter {
    uint256 private reported = 2e18;

    function report(uint256 value) external {
        reported = value;
    }

    function latestPrice() external view returns (uint256) {
        return reported;
    }
}
