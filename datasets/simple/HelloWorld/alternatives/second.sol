// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract HelloWorld {
    string private constant DEFAULT_GREETING = "Hello, World!";

    address public immutable owner = msg.sender;
    uint256 public changeCount;
    string private greeting = DEFAULT_GREETING;

    event GreetingChanged(string oldGreeting, string newGreeting);

    modifier onlyOwner() {
        require(msg.sender == owner, "HelloWorld: not the owner");
        _;
    }

    function greet() external view returns (string memory) {
        return greeting;
    }

    function setGreeting(string calldata newGreeting) external onlyOwner {
        uint256 length = bytes(newGreeting).length;
        require(length >= 1 && length <= 64, "HelloWorld: bad length");
        _change(newGreeting);
    }

    function reset() external onlyOwner {
        _change(DEFAULT_GREETING);
    }

    function _change(string memory next) private {
        string memory previous = greeting;
        require(keccak256(bytes(previous)) != keccak256(bytes(next)), "HelloWorld: unchanged");
        greeting = next;
        changeCount += 1;
        emit GreetingChanged(previous, next);
    }
}
