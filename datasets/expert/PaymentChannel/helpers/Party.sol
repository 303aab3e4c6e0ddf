// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A sender or recipient that is a contract. It can refuse ether, or call back when paid.
contract Party {
    address public created;
    uint256 private receipts;
    bool private refusing;
    bytes private callback;

    function create(bytes memory code) external payable {
        address target;
        assembly {
            target := create(callvalue(), add(code, 32), mload(code))
        }
        created = target;
    }

    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    function setRefusing(bool value) external {
        refusing = value;
    }

    // The next payment calls its payer with this data, and ignores a failure.
    function setCallback(bytes calldata data) external {
        callback = data;
    }

    receive() external payable {
        require(!refusing, "refused");
        receipts++; // Costs more than 2,300 gas.
        if (callback.length != 0) {
            bytes memory data = callback;
            delete callback;
            (bool ok, ) = msg.sender.call(data);
            ok;
        }
    }
}
