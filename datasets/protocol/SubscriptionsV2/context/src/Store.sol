// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

struct Account {
    uint128 balance;
    uint128 spent; // this and the next two are lifetime totals, for the dashboard
    uint128 refunded;
    uint128 revenue;
}

struct Plan {
    address merchant;
    uint32 createdAt;
    uint32 retiredAt;
}

struct Terms {
    uint128 price;
    uint32 period;
    uint32 trial;
}

enum Status {
    Open,
    Expired,
    Cancelled,
    Expelled,
    Terminated
}

struct Subscription {
    address holder;
    uint64 plan;
    uint8 periods;
    Status status;
    address sponsor;
    uint32 start; // of the paid time
    uint32 end;
    uint32 closedAt;
    uint128 price;
    uint128 rate;
    uint128 paid;
    uint128 released; // to the merchant
}

// All the storage, in one place, so that later versions can append to it.
abstract contract Store {
    uint256 internal constant MAX_PRICE = 1e30;
    uint256 internal constant MAX_PERIODS = 100;

    uint64 internal planCount;
    uint64 internal subscriptionCount;
    mapping(address => Account) internal accounts;
    mapping(uint256 => Plan) internal plans;
    mapping(uint256 => Terms) internal terms;
    mapping(uint256 => Subscription) internal subscriptions;
    mapping(uint256 plan => mapping(address holder => uint256 id)) internal latest;
    mapping(address => uint256[]) internal history;
    mapping(bytes32 => bool) internal redeemed;
    mapping(bytes32 => bool) internal revoked;
    mapping(address => uint256) internal serialFloor;
}
