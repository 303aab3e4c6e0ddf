// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A target that remembers how it was called, and can be told to refuse calls.
contract Recorder {
    uint256 public calls;
    uint256 public last;
    address public caller;
    bool private broken;

    function setBroken(bool value) external {
        broken = value;
    }

    // Returns false, which a caller must not take for a failure.
    function record(uint256 number) external payable returns (bool) {
        require(!broken, "broken");
        calls += 1;
        last = number;
        caller = msg.sender;
        return false;
    }
}
