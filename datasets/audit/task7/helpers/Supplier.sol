// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// An honest contract that calls on a test's behalf and needs more than 2300 gas to be paid.
contract Supplier {
    uint256 public takings;

    function relay(address destination, bytes calldata data) external payable {
        (bool ok, ) = destination.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    receive() external payable {
        takings += msg.value;
    }
}
