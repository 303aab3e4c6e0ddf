// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface HelloWorld {
    function greet() external view returns (string memory);
    function setGreeting(string calldata greeting) external;
    function reset() external;
    function changeCount() external view returns (uint256);
}

contract Greeting is Scene {
    HelloWorld hello;

    function story() internal override {
        address owner = party("owner");
        hello = HelloWorld(deploy("HelloWorld", owner, ""));

        step("the owner sets a greeting", owner);
        expectGreeting("Hello, World!", 0);
        hello.setGreeting(knownText("Good morning"));

        step("the owner resets it", owner);
        expectGreeting("Good morning", 1);
        hello.reset();

        step("the owner sets another", owner);
        expectGreeting("Hello, World!", 2);
        hello.setGreeting("Good night");

        check("the greeting is read");
        expectGreeting("Good night", 3);
    }

    function expectGreeting(string memory greeting, uint256 changes) private {
        expect(same(hello.greet(), greeting), "only the owner changes the greeting");
        expect(hello.changeCount() == changes, "the count is that of the owner's changes");
    }
}
