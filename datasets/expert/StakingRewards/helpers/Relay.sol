// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Deploys and calls on a test's behalf. Once armed, it calls back when it is next sent tokens.
contract Relay {
    address public created;
    address private victim;
    bytes private callback;

    function create(bytes memory code) external {
        address target;
        assembly {
            target := create(0, add(code, 32), mload(code))
        }
        created = target;
    }

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function arm(address target, bytes calldata data) external {
        victim = target;
        callback = data;
    }

    // Swallows a failure, so that a guard against re-entry does not undo the outer call.
    function onTokens() external returns (bool ok) {
        address target = victim;
        delete victim;
        if (target != address(0)) (ok, ) = target.call(callback);
    }
}
