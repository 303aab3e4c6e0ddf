// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Publishes the numbers that a test chooses.
contract MockBeacon {
    mapping(uint256 => uint256) private numbers;

    function publish(uint256 moment, uint256 number) external {
        numbers[moment] = number;
    }

    function valueAt(uint256 moment) external view returns (uint256) {
        return numbers[moment];
    }
}
