// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {ISubscriptions} from "./ISubscriptions.sol";
import {Plan, Store, Terms} from "./Store.sol";

// What merchants have on sale.
abstract contract Catalogue is ISubscriptions, Store {
    modifier known(uint256 plan) {
        require(plans[plan].merchant != address(0), "no such plan");
        _;
    }

    modifier onlyMerchant(uint256 plan) {
        require(msg.sender == plans[plan].merchant, "not the merchant");
        require(onSale(plan), "retired");
        _;
    }

    function createPlan(uint256 price, uint256 period, uint256 trial) external returns (uint256 plan) {
        require(price != 0 && price <= MAX_PRICE, "bad price");
        require(period >= 1 days && period <= 366 days, "bad period");
        require(trial <= 90 days, "bad trial");
        plan = ++planCount;
        plans[plan] = Plan(msg.sender, uint32(block.timestamp), 0);
        terms[plan] = Terms(uint128(price), uint32(period), uint32(trial));
    }

    function raisePrice(uint256 plan, uint256 price) external onlyMerchant(plan) {
        require(price > terms[plan].price && price <= MAX_PRICE, "bad price");
        terms[plan].price = uint128(price);
    }

    function retire(uint256 plan) external onlyMerchant(plan) {
        plans[plan].retiredAt = uint32(block.timestamp);
        delete terms[plan];
    }

    function merchantOf(uint256 plan) external view known(plan) returns (address) {
        return plans[plan].merchant;
    }

    function priceOf(uint256 plan) external view known(plan) returns (uint256) {
        return terms[plan].price;
    }

    function onSale(uint256 plan) internal view returns (bool) {
        return terms[plan].price != 0;
    }

    // What so many periods cost, and how long they last.
    function quote(uint256 plan, uint256 periods) internal view returns (uint256 cost, uint256 duration) {
        require(onSale(plan), "not on sale");
        require(periods != 0 && periods <= MAX_PERIODS, "bad periods");
        Terms memory t = terms[plan];
        return (t.price * periods, t.period * periods);
    }
}
