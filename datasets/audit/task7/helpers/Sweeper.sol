// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Replacement logic that hands over all the ether of the proxy that runs it.
contract Sweeper {
    function sweepTo(address recipient) external {
        (bool ok, ) = recipient.call{value: address(this).balance}("");
        require(ok, "not sent");
    }
}
