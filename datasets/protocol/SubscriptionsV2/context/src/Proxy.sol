// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

contract Proxy {
    bytes32 private constant IMPLEMENTATION = keccak256("Proxy.implementation");
    address private immutable admin = msg.sender;

    constructor(address first) {
        point(first);
    }

    function upgradeTo(address next) external {
        require(msg.sender == admin, "not the admin");
        point(next);
    }

    fallback(bytes calldata data) external returns (bytes memory) {
        bytes32 slot = IMPLEMENTATION;
        address target;
        assembly { target := sload(slot) }
        (bool ok, bytes memory result) = target.delegatecall(data);
        if (ok) return result;
        assembly { revert(add(result, 32), mload(result)) }
    }

    function point(address target) private {
        require(target.code.length != 0, "no code");
        bytes32 slot = IMPLEMENTATION;
        assembly { sstore(slot, target) }
    }
}
