// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ISubscriptions} from "./ISubscriptions.sol";
import {Account, Store} from "./Store.sol";

interface IToken {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// Prepaid balances. Tokens move only here.
abstract contract Ledger is ISubscriptions, Store {
    IToken public immutable token;

    constructor(IToken token_) {
        token = token_;
    }

    function deposit(uint256 amount) external {
        require(token.transferFrom(msg.sender, address(this), amount), "transfer failed");
        accounts[msg.sender].balance += uint128(amount);
    }

    function withdraw(uint256 amount) external {
        require(amount <= accounts[msg.sender].balance, "balance too low");
        accounts[msg.sender].balance -= uint128(amount);
        require(token.transfer(msg.sender, amount), "transfer failed");
    }

    function balanceOf(address user) external view returns (uint256) {
        return accounts[user].balance;
    }

    function statementOf(address user) external view returns (Account memory) {
        return accounts[user];
    }

    function charge(address payer, uint256 cost) internal {
        Account memory account = accounts[payer];
        require(cost <= account.balance, "balance too low");
        account.balance -= uint128(cost);
        account.spent += uint128(cost);
        accounts[payer] = account;
    }

    function payOut(address payer, uint256 refund, address merchant, uint256 revenue) internal {
        Account memory buyer = accounts[payer];
        Account memory seller = accounts[merchant];
        if (refund != 0) {
            buyer.balance += uint128(refund);
            buyer.refunded += uint128(refund);
            accounts[payer] = buyer;
        }
        if (revenue != 0) {
            seller.balance += uint128(revenue);
            seller.revenue += uint128(revenue);
        }
        accounts[merchant] = seller;
    }
}
