// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A contract account: it deploys and calls for a test, and can refuse ether or call back once.
contract Relay {
    address public created;
    bool private refusing;
    bytes private callback;
    uint256 private payments;

    function create(bytes memory code) external {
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

    function refuse(bool value) external {
        refusing = value;
    }

    function callBackWith(bytes calldata data) external {
        callback = data;
    }

    receive() external payable {
        require(!refusing, "refused");
        payments++; // Costs more than a 2,300 gas stipend.
        bytes memory data = callback;
        if (data.length == 0) return;
        delete callback;
        // A failure is swallowed, so that a guard and a cleared balance look the same.
        (bool ok, ) = msg.sender.call(data);
        ok;
    }
}
