// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";

// The documentation, kept to the letter. It stores only facts, and works out what is due from them.
abstract contract Model is Test {
    struct Offer {
        uint256 price;
        uint256 period;
        uint256 trial;
        uint256 retiredAt;
        address[] merchants;
        uint256[] since;
    }

    struct Sub {
        address holder;
        address payer;
        uint256 plan;
        uint256 price;
        uint256 start;
        uint256 periods;
        uint256 stoppedAt;
    }

    uint256 internal clock;
    uint256 internal planCount;
    uint256 internal subCount;
    mapping(uint256 => Offer) internal offers;
    mapping(uint256 => Sub) internal subs;
    mapping(address => uint256) internal deposited;
    mapping(address => uint256) internal withdrawn;
    mapping(address => uint256) internal voidUpTo;
    mapping(bytes32 => bool) internal spent;

    function merchant(uint256 plan) internal view returns (address) {
        address[] storage list = offers[plan].merchants;
        return list.length == 0 ? address(0) : list[list.length - 1];
    }

    function onSale(uint256 plan) internal view returns (bool) {
        return offers[plan].price != 0 && offers[plan].retiredAt == 0;
    }

    function end(uint256 id) internal view returns (uint256 time) {
        Sub storage s = subs[id];
        Offer storage o = offers[s.plan];
        time = s.start + s.periods * o.period;
        if (s.stoppedAt != 0 && s.stoppedAt < time) time = s.stoppedAt;
        if (o.retiredAt != 0 && o.retiredAt < time) time = o.retiredAt;
    }

    function running(uint256 id) internal view returns (bool) {
        return clock < end(id);
    }

    function earnedBy(uint256 id, uint256 time) internal view returns (uint256) {
        Sub storage s = subs[id];
        if (time > end(id)) time = end(id);
        return time <= s.start ? 0 : s.price * (time - s.start) / offers[s.plan].period;
    }

    function access(address user, uint256 plan) internal view returns (uint256 until, bool ever) {
        for (uint256 id = 1; id <= subCount; id++) {
            if (subs[id].holder != user || subs[id].plan != plan) continue;
            ever = true;
            if (running(id) && end(id) > until) until = end(id);
        }
    }

    function mayOpen(address user, uint256 plan, uint256 periods, bool trial) internal view returns (bool) {
        (uint256 until, bool ever) = access(user, plan);
        if (trial && (ever || offers[plan].trial == 0)) return false;
        return onSale(plan) && until == 0 && periods >= 1 && periods <= 100;
    }

    // The user's balance if every subscription is settled now.
    function due(address user) internal view returns (uint256 total) {
        total = deposited[user];
        uint256 out = withdrawn[user];
        for (uint256 id = 1; id <= subCount; id++) {
            Sub storage s = subs[id];
            if (s.payer == user) out += running(id) ? s.price * s.periods : earnedBy(id, clock);
            Offer storage o = offers[s.plan];
            for (uint256 i; i < o.merchants.length; i++) {
                if (o.merchants[i] != user) continue;
                total += earnedBy(id, i + 1 < o.since.length ? o.since[i + 1] : clock) - earnedBy(id, o.since[i]);
            }
        }
        total -= out;
    }
}
