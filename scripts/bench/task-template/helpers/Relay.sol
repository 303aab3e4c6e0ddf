// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Deploys and calls on a test's behalf, so that msg.sender differs from tx.origin.
contract Relay {
    address public created;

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
}
