// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls and deploys on a test's behalf, and reports the raw outcome.
contract Relay {
    function attempt(address target, bytes calldata data) external returns (bool, bytes memory) {
        return target.call(data);
    }

    function peek(address target, bytes calldata data) external view returns (bool, bytes memory) {
        return target.staticcall(data);
    }

    // Returns the constructor's revert data, which is empty after a success.
    function create(bytes memory code) external returns (bytes memory output) {
        uint256 size;
        assembly {
            pop(create(0, add(code, 32), mload(code)))
            size := returndatasize()
        }
        output = new bytes(size);
        assembly {
            returndatacopy(add(output, 32), 0, size)
        }
    }
}
