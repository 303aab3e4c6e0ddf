// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. Once armed, it calls back one time and records how that went.
contract Reenterer {
    address private victim;
    bytes private pending;
    bool public succeeded;
    bytes public result;

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function arm(address target, bytes calldata data) external {
        victim = target;
        pending = data;
    }

    function onTokens() external {
        bytes memory data = pending;
        if (data.length == 0) return;
        delete pending;
        (succeeded, result) = victim.call(data);
    }
}
