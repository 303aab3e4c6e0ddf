// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. It needs more than 2300 gas to be paid, and can refuse payment.
contract Patron {
    bool private refusing;
    uint256 public payments;

    function refuse(bool on) external {
        refusing = on;
    }

    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    receive() external payable {
        require(!refusing, "refused");
        payments += 1;
    }
}
