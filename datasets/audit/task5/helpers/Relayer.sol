// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf, so that the caller is a contract.
contract Relayer {
    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }
}
