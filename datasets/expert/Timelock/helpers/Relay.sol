// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. Once armed, it calls back when it is next sent ether.
contract Relay {
    bytes private callback;
    bool public calledBack;
    bool public callbackSucceeded;

    // Swallows a failure, so that a guard against re-entry does not undo the outer call.
    receive() external payable {
        if (calledBack || callback.length == 0) return;
        calledBack = true;
        (callbackSucceeded, ) = msg.sender.call(callback);
    }

    function arm(bytes calldata data) external {
        callback = data;
    }

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }
}
