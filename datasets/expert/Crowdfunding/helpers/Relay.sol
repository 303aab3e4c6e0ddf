// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A contract account: it calls for a test, and can call back once from the token's hook.
contract Relay {
    address private callee;
    bytes private callback;

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function callBackWith(address target, bytes calldata data) external {
        callee = target;
        callback = data;
    }

    function onTransfer() external {
        bytes memory data = callback;
        if (data.length == 0) return;
        delete callback;
        // A failure is swallowed, so that refusing and allowing the nested call both pass.
        (bool ok, ) = callee.call(data);
        ok;
    }
}
