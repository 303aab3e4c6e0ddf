// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract HelloWorld {
    string private constant DEFAULT_GREETING = "Hello, World!";

    address private immutable owner = msg.sender;
    string private greeting = DEFAULT_GREETING;
    uint256 public changeCount;

    event GreetingChanged(string oldGreeting, string newGreeting);

    function greet() external view returns (string memory) {
        return greeting;
    }

    function setGreeting(string calldata newGreeting) external {
        require(bytes(newGreeting).length >= 1, "empty greeting");
        require(bytes(newGreeting).length <= 64, "greeting too long");
        _change(newGreeting);
    }

    function reset() external {
        _change(DEFAULT_GREETING);
    }

    function _change(string memory newGreeting) private {
        require(msg.sender == owner, "not the owner");
        require(keccak256(bytes(newGreeting)) != keccak256(bytes(greeting)), "same greeting");
        emit GreetingChanged(greeting, newGreeting);
        greeting = newGreeting;
        changeCount += 1;
    }
}
