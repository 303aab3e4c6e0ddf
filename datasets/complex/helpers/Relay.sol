// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A contract account. It deploys and calls on a test's behalf, so that msg.sender differs from
// tx.origin. When paid, it can refuse the ether or call back once.
contract Relay {
    address public created;
    uint256 public received;
    bool private refusing;
    bool public calledBack;
    bool public callbackSucceeded;
    address private callee;
    bytes private callback;

    // Costs more than a 2,300 gas stipend.
    receive() external payable {
        require(!refusing, "refused");
        received += msg.value;
        callBack(msg.sender);
    }

    // The hooks of the mock tokens.
    function onTokens() external {
        callBack(callee);
    }

    function onTransfer() external {
        callBack(callee);
    }

    function setRefusing(bool value) external {
        refusing = value;
    }

    // The call to make to the next payer of ether.
    function setCallback(bytes calldata data) external {
        callback = data;
    }

    // The call to make from the next hook of a token.
    function arm(address target, bytes calldata data) external {
        callee = target;
        callback = data;
    }

    function create(bytes memory code) public {
        address target;
        assembly {
            target := create(0, add(code, 32), mload(code))
        }
        created = target;
    }

    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    // Several calls in one transaction, and so in one block.
    function relayAll(address[] calldata targets, bytes[] calldata data) external {
        for (uint256 i = 0; i < targets.length; i++) {
            (bool ok, ) = targets[i].call(data[i]);
            require(ok, "the call failed");
        }
    }

    function attempt(address target, bytes calldata data) external returns (bool, bytes memory) {
        return target.call(data);
    }

    function peek(address target, bytes calldata data) external view returns (bool, bytes memory) {
        return target.staticcall(data);
    }

    // Returns the constructor's revert data, which is empty after a success.
    function attemptCreate(bytes memory code) external returns (bytes memory output) {
        create(code);
        uint256 size;
        assembly {
            size := returndatasize()
        }
        output = new bytes(size);
        assembly {
            returndatacopy(add(output, 32), 0, size)
        }
    }

    // Swallows a failure, so that a guard against re-entry does not undo the outer call.
    function callBack(address target) private {
        bytes memory data = callback;
        if (data.length == 0) return;
        delete callback;
        calledBack = true;
        (callbackSucceeded, ) = target.call(data);
    }
}
