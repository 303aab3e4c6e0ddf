// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// A sponsor's signed offer to pay for someone's subscription.
struct Voucher {
    address sponsor;
    address holder; // zero if anyone may redeem it
    uint256 plan;
    uint256 periods;
    uint256 maxCost;
    uint256 serial;
    uint256 deadline;
}

// Merchants sell plans, and users subscribe to them out of prepaid balances.
//
// A subscription has a holder, who enjoys it, and a payer, who is the holder unless a sponsor paid. Its price is the
// plan's at the moment of purchase, and never changes. It is paid for in advance, at that price for each period.
//
// It runs from its purchase up to, but not including, its end. Its paid time starts at purchase, or after the trial if
// it has one. It ends when its periods are used up, it is cancelled, its holder is expelled or its plan is retired,
// whichever comes first.
//
// At any moment, it has earned the merchant price * (seconds of paid time that it has run) / period, rounded down.
// Once it has ended, all that was paid for it and not earned is owed to the payer. There are no fees.
//
// Plans and subscriptions are each numbered from 1, in order of creation. A call reverts if it names one that does not
// exist, if it would overdraw a balance, or if a condition given here does not hold.
interface ISubscriptions {
    // ---- Balances

    // Moves tokens from the caller into the caller's balance.
    function deposit(uint256 amount) external;

    // Moves tokens from the caller's balance to the caller.
    function withdraw(uint256 amount) external;

    function balanceOf(address user) external view returns (uint256);

    // ---- Plans

    // The caller becomes the merchant. The price is from 1 to 1e30, the period from 1 to 366 days, and the trial at
    // most 90 days. Both are given in seconds.
    function createPlan(uint256 price, uint256 period, uint256 trial) external returns (uint256 plan);

    // For the merchant of a plan that is not retired. The new price is higher than the old, and at most 1e30.
    function raisePrice(uint256 plan, uint256 price) external;

    // For the merchant of a plan that is not retired. There is no way back.
    function retire(uint256 plan) external;

    function merchantOf(uint256 plan) external view returns (address);

    // What a period costs a new subscriber. Zero once the plan is retired.
    function priceOf(uint256 plan) external view returns (uint256);

    // ---- Subscriptions

    // Buys the caller 1 to 100 periods of a plan that is not retired, and to which the caller holds no running
    // subscription. The trial is free. It may be asked for only if the plan has one, and the caller has never held a
    // subscription to the plan.
    function subscribe(uint256 plan, uint256 periods, bool trial) external returns (uint256 id);

    // For the payer of a running subscription. Buys it at least one more period, up to 100 in all.
    function extend(uint256 id, uint256 periods) external;

    // For the holder of a running subscription. Ends it now, and settles it.
    function cancel(uint256 id) external;

    // For the merchant of a running subscription's plan. Ends it now, and settles it.
    function expel(uint256 id) external;

    // For anyone, at any time, however often. Whatever the subscription has earned or owes, and has not yet paid out,
    // goes into the balances of those to whom it is due.
    function settle(uint256 id) external;

    // When the subscription ended, or will end if nothing more is done.
    function endOf(uint256 id) external view returns (uint256);

    // The latest end of any running subscription that the user holds to the plan. Zero if there is none.
    function accessUntil(address user, uint256 plan) external view returns (uint256);

    // Every subscription of which the user is or was the holder or the payer, each once, oldest first.
    function subscriptionsOf(address user) external view returns (uint256[] memory);

    // ---- Vouchers

    // What the sponsor signs. For a given voucher it never changes.
    function digestOf(Voucher calldata voucher) external view returns (bytes32);

    // For the voucher's holder. Like subscribe without a trial, but the sponsor is the payer, and the cost must not be
    // more than maxCost. A voucher is good once, up to and including its deadline, unless it is revoked. Serials start
    // at 1, and need not be unique. The signature is any ECDSA signature of the digest by the sponsor's key: 65 bytes
    // (r, s, v), where v is 27 or 28, or 0 or 1, or the 64 bytes of EIP-2098.
    function redeem(Voucher calldata voucher, bytes calldata signature) external returns (uint256 id);

    // For the voucher's sponsor. Revokes this voucher.
    function revoke(Voucher calldata voucher) external;

    // Revokes all the caller's vouchers, signed or yet to be, with this serial or a lower one. The serial must be
    // above zero, and higher than in the caller's last such call.
    function revokeUpTo(uint256 serial) external;
}
