// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface MultiSignature {
    function revoke(uint256 id) external;
}

// Has no seat, and so has alice's. It revokes her confirmation of the first proposal.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 2) MultiSignature(target).revoke(0);
    }
}
