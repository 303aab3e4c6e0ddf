// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface ILending {
    function lend(uint256 amount, bytes calldata callback) external;
}

// Calls on a test's behalf, with or without borrowed tokens, and needs much gas to be paid.
contract Envoy {
    uint256 public payments;

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function onLoan(ILending lender, uint256 amount, address target, bytes calldata data) external {
        lender.lend(amount, abi.encodeCall(this.relay, (target, data)));
    }

    receive() external payable {
        payments += 1;
    }
}
