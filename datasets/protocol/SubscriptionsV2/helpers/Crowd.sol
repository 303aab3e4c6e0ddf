// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ISubscriptions} from "src/ISubscriptions.sol";

// Buys and cancels many subscriptions in one transaction.
contract Crowd {
    function churn(ISubscriptions service, uint256 plan, uint256 count, uint256 funds) external {
        service.deposit(funds);
        for (uint256 i; i < count; i++) service.cancel(service.subscribe(plan, 1, false));
    }
}
