// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Anyone can set the limit.
contract TaskName {
    uint256 public limit;

    function setLimit(uint256 value) external {
        limit = value;
    }
}
