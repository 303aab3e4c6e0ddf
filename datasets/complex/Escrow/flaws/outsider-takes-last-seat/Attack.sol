// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Escrow {
    function withdraw() external;
}

// Withdraws the arbiter's fee, once a dispute is resolved.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 3) Escrow(target).withdraw();
    }

    receive() external payable {}
}
