// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// An honest contract wallet.
contract Collector {
    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }
}
