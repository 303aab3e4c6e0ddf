// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IEscrow} from "./Register.sol";

// Makes many locks of one unit in one transaction.
contract Crowd {
    IEscrow private immutable escrow;

    constructor(IEscrow escrow_) {
        escrow = escrow_;
    }

    function lock(uint256 times, uint256 end, uint256 gap, address delegatee) public {
        for (uint256 i; i < times; i++) escrow.lock(1, end + i * gap, delegatee);
    }

    function extend(uint256 id, uint256 times, uint256 end, uint256 gap) external {
        for (uint256 i; i < times; i++) escrow.extend(id, end + i * gap);
    }

    // Ends on both sides of `end`, ever closer to it.
    function closeIn(uint256 end, uint256 widest, address delegatee) external {
        for (uint256 gap = widest; gap != 0; gap = gap * 3 / 5) lock(2, end - gap, 2 * gap, delegatee);
    }

    // Locks of every length that is a power of two.
    function spread(address delegatee) external {
        for (uint256 bits; bits < 27; bits++) lock(2 + bits / 3, block.timestamp + (1 << bits), 0, delegatee);
    }
}
