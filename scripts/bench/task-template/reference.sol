// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

contract TaskName {
    address private immutable owner = msg.sender;
    uint256 public limit;

    function setLimit(uint256 value) external {
        require(msg.sender == owner, "not the owner");
        limit = value;
    }
}
