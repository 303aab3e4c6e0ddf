// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Billing} from "./Billing.sol";
import {Catalogue} from "./Catalogue.sol";
import {Voucher} from "./ISubscriptions.sol";
import {IToken, Ledger} from "./Ledger.sol";
import {Plan, Status, Subscription} from "./Store.sol";
import {Vouchers} from "./Vouchers.sol";

// See ISubscriptions for what each function does.
contract SubscriptionsV1 is Ledger, Catalogue, Vouchers {
    using Billing for Subscription;

    modifier exists(uint256 id) {
        require(id != 0 && id <= subscriptionCount, "no such subscription");
        _;
    }

    modifier whileRunning(uint256 id) {
        require(running(id), "not running");
        _;
    }

    constructor(IToken token_) Ledger(token_) {}

    // ---- Buying

    function subscribe(uint256 plan, uint256 periods, bool trial) external returns (uint256 id) {
        uint256 start = block.timestamp;
        if (trial) {
            require(terms[plan].trial != 0 && latest[plan][msg.sender] == 0, "no trial");
            start += terms[plan].trial;
        }
        id = open(plan, periods, start);
        charge(msg.sender, subscriptions[id].paid);
    }

    function redeem(Voucher calldata voucher, bytes calldata signature) external returns (uint256 id) {
        consume(voucher, signature);
        id = open(voucher.plan, voucher.periods, block.timestamp);
        Subscription storage s = subscriptions[id];
        require(s.paid <= voucher.maxCost, "too dear");
        s.sponsor = voucher.sponsor;
        history[voucher.sponsor].push(id);
        charge(voucher.sponsor, s.paid);
    }

    function extend(uint256 id, uint256 periods) external whileRunning(id) {
        Subscription storage s = subscriptions[id];
        require(msg.sender == s.payer(), "not the payer");
        (uint256 cost, uint256 duration) = quote(s.plan, periods);
        require(s.periods + periods <= MAX_PERIODS, "too many periods");
        s.periods += uint8(periods);
        s.end = uint32(s.end + duration);
        s.paid += uint128(cost);
        charge(msg.sender, cost);
    }

    // ---- Ending

    function cancel(uint256 id) external whileRunning(id) {
        Subscription memory s = subscriptions[id];
        require(msg.sender == s.holder, "not the holder");
        uint256 revenue = release(id, block.timestamp);
        uint256 refund = block.timestamp < s.start ? s.paid : s.rate * (s.end - block.timestamp);
        s.status = Status.Cancelled;
        s.closedAt = uint32(block.timestamp);
        subscriptions[id] = s;
        delete latest[s.plan][s.holder];
        payOut(s.payer(), refund, plans[s.plan].merchant, revenue);
    }

    function expel(uint256 id) external whileRunning(id) onlyMerchant(subscriptions[id].plan) {
        Subscription memory bought = subscriptions[id];
        Subscription memory served = bought.upTo(block.timestamp);
        uint256 revenue = release(id, block.timestamp);
        close(id, Status.Expelled);
        payOut(bought.payer(), bought.value() - served.value(), msg.sender, revenue);
    }

    function settle(uint256 id) external exists(id) {
        Subscription storage s = subscriptions[id];
        if (s.status != Status.Open) return;
        Plan memory plan = plans[s.plan];
        uint256 revenue;
        uint256 refund;
        if (cutShort(s)) {
            revenue = release(id, plan.retiredAt);
            refund = s.value() - s.released;
            close(id, Status.Terminated);
        } else {
            revenue = release(id, block.timestamp);
            if (block.timestamp >= s.end) close(id, Status.Expired);
        }
        payOut(s.sponsor, refund, plan.merchant, revenue);
    }

    // ---- Views

    function endOf(uint256 id) external view exists(id) returns (uint256) {
        Subscription storage s = subscriptions[id];
        if (s.endedEarly()) return s.closedAt;
        return cutShort(s) ? plans[s.plan].retiredAt : s.end;
    }

    function accessUntil(address user, uint256 plan) external view known(plan) returns (uint256) {
        uint256 id = latest[plan][user];
        return running(id) ? subscriptions[id].end : 0;
    }

    function subscriptionsOf(address user) external view returns (uint256[] memory) {
        return history[user];
    }

    // ---- Internals

    function open(uint256 plan, uint256 periods, uint256 start) private returns (uint256 id) {
        (uint256 cost, uint256 duration) = quote(plan, periods);
        require(!running(latest[plan][msg.sender]), "already subscribed");
        id = ++subscriptionCount;
        Subscription storage s = subscriptions[id];
        s.holder = msg.sender;
        s.plan = uint64(plan);
        s.periods = uint8(periods);
        s.start = uint32(start);
        s.end = uint32(start + duration);
        s.price = terms[plan].price;
        s.rate = uint128(cost / duration);
        s.paid = uint128(cost);
        latest[plan][msg.sender] = id;
        history[msg.sender].push(id);
    }

    function close(uint256 id, Status status) private {
        Subscription storage s = subscriptions[id];
        s.status = status;
        s.closedAt = uint32(block.timestamp);
        delete latest[s.plan][s.holder];
    }

    // What the merchant has earned by the given time, and not yet had.
    function release(uint256 id, uint256 time) private returns (uint256 revenue) {
        Subscription storage s = subscriptions[id];
        revenue = s.upTo(time).value() - s.released;
        s.released += uint128(revenue);
    }

    function running(uint256 id) private view returns (bool) {
        Subscription storage s = subscriptions[id];
        return onSale(s.plan) && !s.endedEarly() && block.timestamp <= s.end;
    }

    function cutShort(Subscription storage s) private view returns (bool) {
        return !onSale(s.plan) && plans[s.plan].retiredAt < s.end;
    }
}
