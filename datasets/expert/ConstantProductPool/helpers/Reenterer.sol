// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. When a token calls back, tries the planned call and swallows failure.
contract Reenterer {
    address private plannedTarget;
    bytes private plannedData;
    bool public reentered;

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function plan(address target, bytes calldata data) external {
        plannedTarget = target;
        plannedData = data;
    }

    function onTransfer() external {
        (reentered, ) = plannedTarget.call(plannedData);
    }
}
