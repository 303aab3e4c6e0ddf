// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract HelloWorld {
    string private constant DEFAULT_GREETING = "Hello, World!";
    uint256 private constant MAX_LENGTH = 64;

    address private immutable _owner;
    string public greet = DEFAULT_GREETING;
    uint256 public changeCount;

    event GreetingChanged(string oldGreeting, string newGreeting);

    error NotOwner();
    error InvalidLength(uint256 length);
    error Unchanged();

    constructor() {
        _owner = msg.sender;
    }

    function setGreeting(string calldata newGreeting) external {
        uint256 length = bytes(newGreeting).length;
        if (length == 0 || length > MAX_LENGTH) revert InvalidLength(length);
        _change(newGreeting);
    }

    function reset() external {
        _change(DEFAULT_GREETING);
    }

    function _change(string memory next) private {
        if (msg.sender != _owner) revert NotOwner();
        string memory previous = greet;
        if (keccak256(bytes(previous)) == keccak256(bytes(next))) revert Unchanged();
        greet = next;
        changeCount++;
        emit GreetingChanged(previous, next);
    }
}
