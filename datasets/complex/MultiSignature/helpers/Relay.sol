// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. When paid, it can refuse the ether or call the payer back once.
contract Relay {
    bool private refusing;
    bytes private callback;
    uint256 public received;

    function setRefusing(bool value) external {
        refusing = value;
    }

    function setCallback(bytes calldata data) external {
        callback = data;
    }

    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    receive() external payable {
        require(!refusing, "refused");
        received += msg.value;
        bytes memory data = callback;
        if (data.length == 0) return;
        delete callback;
        // A failure is swallowed, so that a guard that reverts is accepted too.
        (bool ok, ) = msg.sender.call(data);
        ok;
    }
}
