// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Makes several calls in one transaction, and so in one block, on a test's behalf.
contract Relay {
    function relay(address[] calldata targets, bytes[] calldata data) external {
        for (uint256 i = 0; i < targets.length; i++) {
            (bool ok, ) = targets[i].call(data[i]);
            require(ok, "the call failed");
        }
    }
}
