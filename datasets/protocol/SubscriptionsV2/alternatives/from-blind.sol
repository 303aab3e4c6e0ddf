// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {ISubscriptions, Voucher} from "src/ISubscriptions.sol";
import {IToken, Ledger} from "src/Ledger.sol";
import {Signing} from "src/Signing.sol";
import {Status, Store, Subscription, Terms} from "src/Store.sol";

// See ISubscriptions for what each function does.
//
// V1's storage is kept, with these changes of meaning:
// - Plan.merchant is the plan's first merchant. Later ones are in `handovers`.
// - Once a subscription has a Schedule, `paid` is net of refunds, `released` is what its merchants have really had,
//   and its status, start, end, closedAt and rate are no longer used.
// - `latest` and the accounts' lifetime totals are no longer used.
contract SubscriptionsV2 is ISubscriptions, Store {
    struct Schedule {
        uint64 start; // of the paid time
        uint64 stoppedAt; // when it was cancelled or its holder expelled, or zero
        uint32 period; // zero if the subscription is still as V1 left it
    }

    struct Handover {
        address to;
        uint64 time;
    }

    uint256 private constant MAX_HANDOVERS = 10;
    uint256 private constant CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;

    IToken public immutable token;
    ISubscriptions private immutable firstVersion;

    mapping(uint256 => Schedule) private schedules;
    mapping(uint256 => Handover[]) private handovers;
    mapping(uint256 => uint256) private retirements; // of plans retired under V2
    mapping(bytes32 => bool) private usedDigests; // of vouchers redeemed under V2

    constructor(address v1) {
        token = Ledger(v1).token();
        firstVersion = ISubscriptions(v1);
    }

    // ---- Balances

    function deposit(uint256 amount) external {
        require(token.transferFrom(msg.sender, address(this), amount), "transfer failed");
        credit(msg.sender, amount);
    }

    function withdraw(uint256 amount) external {
        debit(msg.sender, amount);
        require(token.transfer(msg.sender, amount), "transfer failed");
    }

    // What V1 credited to address zero belongs to payers, who get it on settlement.
    function balanceOf(address user) public view returns (uint256) {
        if (user == address(0)) return 0;
        return accounts[user].balance;
    }

    // ---- Plans

    function createPlan(uint256 price, uint256 period, uint256 trial) external returns (uint256 plan) {
        require(price != 0 && price <= MAX_PRICE, "bad price");
        require(period >= 1 days && period <= 366 days, "bad period");
        require(trial <= 90 days, "bad trial");
        plan = ++planCount;
        plans[plan].merchant = msg.sender;
        terms[plan] = Terms(uint128(price), uint32(period), uint32(trial));
    }

    function raisePrice(uint256 plan, uint256 price) external {
        requireMerchant(plan);
        require(price > terms[plan].price && price <= MAX_PRICE, "bad price");
        terms[plan].price = uint128(price);
    }

    function retire(uint256 plan) external {
        requireMerchant(plan);
        retirements[plan] = block.timestamp;
        delete terms[plan];
    }

    // For the merchant of a plan that is not retired. What is earned from now on is due to `to`.
    function handOver(uint256 plan, address to) external {
        requireMerchant(plan);
        require(to != address(0) && to != msg.sender, "bad merchant");
        require(handovers[plan].length < MAX_HANDOVERS, "too many handovers");
        handovers[plan].push(Handover(to, uint64(block.timestamp)));
    }

    function merchantOf(uint256 plan) public view returns (address) {
        requirePlan(plan);
        Handover[] storage list = handovers[plan];
        return list.length == 0 ? plans[plan].merchant : list[list.length - 1].to;
    }

    function priceOf(uint256 plan) external view returns (uint256) {
        requirePlan(plan);
        return terms[plan].price;
    }

    // ---- Subscriptions

    function subscribe(uint256 plan, uint256 periods, bool trial) external returns (uint256 id) {
        return open(msg.sender, plan, periods, trial);
    }

    function extend(uint256 id, uint256 periods) external {
        requireRunning(id);
        Subscription storage s = subscriptions[id];
        require(msg.sender == payerOf(s), "not the payer");
        require(periods != 0 && periods <= MAX_PERIODS - s.periods, "bad periods");
        adopt(id);
        uint256 cost = uint256(s.price) * periods;
        debit(msg.sender, cost);
        s.periods += uint8(periods);
        s.paid += uint128(cost);
    }

    function cancel(uint256 id) external {
        require(msg.sender == subscriptions[id].holder, "not the holder");
        endNow(id);
    }

    function expel(uint256 id) external {
        requireMerchant(subscriptions[id].plan);
        endNow(id);
    }

    function settle(uint256 id) public {
        uint256 end = endOf(id);
        adopt(id);
        uint256 earned = payMerchants(id, earlier(block.timestamp, end));

        // While it runs, anything above the cost of its periods is an overcharge by V1's extend.
        Subscription storage s = subscriptions[id];
        uint256 kept = block.timestamp < end ? uint256(s.price) * s.periods : earned;
        if (s.paid > kept) {
            credit(payerOf(s), s.paid - kept);
            s.paid = uint128(kept);
        }
    }

    function endOf(uint256 id) public view returns (uint256 end) {
        require(id != 0 && id <= subscriptionCount, "no such subscription");
        Subscription storage s = subscriptions[id];
        (uint256 start, uint256 stoppedAt, uint256 period) = scheduleOf(id);
        end = start + period * s.periods;
        if (stoppedAt != 0) end = earlier(end, stoppedAt);
        uint256 retiredAt = retirementOf(s.plan);
        if (retiredAt != 0) end = earlier(end, retiredAt);
    }

    function accessUntil(address user, uint256 plan) external view returns (uint256) {
        requirePlan(plan);
        uint256 end = lastEnd(user, plan);
        return block.timestamp < end ? end : 0;
    }

    function subscriptionsOf(address user) external view returns (uint256[] memory ids) {
        // V1 listed a subscription twice in a row if its holder was also its sponsor.
        ids = history[user];
        uint256 count;
        for (uint256 i; i < ids.length; ++i) {
            if (count == 0 || ids[i] != ids[count - 1]) {
                ids[count] = ids[i];
                ++count;
            }
        }
        assembly ("memory-safe") {
            mstore(ids, count)
        }
    }

    // ---- Vouchers

    // V1's domain separator is fixed in its code, and names the implementation rather than the proxy.
    function digestOf(Voucher calldata voucher) public view returns (bytes32) {
        return firstVersion.digestOf(voucher);
    }

    function redeem(Voucher calldata voucher, bytes calldata signature) external returns (uint256 id) {
        consume(voucher, signature);
        id = open(voucher.sponsor, voucher.plan, voucher.periods, false);
        require(subscriptions[id].paid <= voucher.maxCost, "too dear");
    }

    // Keyed by the struct hash, as V1's revocations are.
    function revoke(Voucher calldata voucher) external {
        require(msg.sender == voucher.sponsor, "not the sponsor");
        revoked[Signing.hash(voucher)] = true;
    }

    function revokeUpTo(uint256 serial) external {
        require(serial > serialFloor[msg.sender], "already revoked");
        serialFloor[msg.sender] = serial;
    }

    // ---- Internals: what V1 left behind

    // Gives a V1 subscription a Schedule, and makes its books say what V1 really paid out. Moves no money.
    function adopt(uint256 id) private {
        if (schedules[id].period != 0) return;
        (uint256 start, uint256 stoppedAt, uint256 period) = scheduleOf(id);
        schedules[id] = Schedule(uint64(start), uint64(stoppedAt), uint32(period));

        // V1 lost every refund to a payer who was also the merchant, and refunded nothing on expulsion.
        // It never cancelled or terminated a subscription whose end had wrapped, so s.end is exact below.
        Subscription storage s = subscriptions[id];
        address merchant = plans[s.plan].merchant;
        uint256 rate = s.rate;
        if (s.status == Status.Cancelled) {
            // The merchant was paid up to the cancellation, but the record of that was overwritten.
            s.released = uint128(stoppedAt > start ? rate * (stoppedAt - start) : 0);
            if (payerOf(s) != merchant) {
                if (stoppedAt < start) s.paid = 0;
                else s.paid -= uint128(rate * (s.end - stoppedAt));
            }
        } else if (s.status == Status.Terminated) {
            // The refund went to the sponsor, even if that was address zero.
            if (s.sponsor != address(0) && s.sponsor != merchant) {
                s.paid -= uint128(rate * (s.end - start) - s.released);
            }
        }
    }

    function scheduleOf(uint256 id) private view returns (uint256 start, uint256 stoppedAt, uint256 period) {
        Schedule storage schedule = schedules[id];
        if (schedule.period != 0) return (schedule.start, schedule.stoppedAt, schedule.period);

        // V1's end may have wrapped, and the plan's terms may be gone. But a duration always fits in 32 bits.
        Subscription storage s = subscriptions[id];
        uint32 duration;
        unchecked {
            duration = s.end - s.start;
        }
        start = s.start;
        period = uint256(duration) / s.periods;
        // The other statuses say nothing reliable about whether or when it ended.
        if (s.status == Status.Cancelled || s.status == Status.Expelled) stoppedAt = s.closedAt;
    }

    // V1 recorded the bytes of the signature, so look for every form of it. The signature must be valid.
    function redeemedUnderV1(bytes calldata signature) private view returns (bool) {
        (bytes32 r, bytes32 s, uint8 v) = Signing.split(signature);
        uint8 parity = v - 27;
        return hasReceipt(r, uint256(s), parity) || hasReceipt(r, CURVE_ORDER - uint256(s), parity ^ 1);
    }

    function hasReceipt(bytes32 r, uint256 s, uint8 parity) private view returns (bool) {
        if (redeemed[keccak256(abi.encodePacked(r, s, parity))]) return true;
        if (redeemed[keccak256(abi.encodePacked(r, s, uint8(parity + 27)))]) return true;
        if ((s >> 255) != 0) return false; // no compact form
        uint256 compact = s | (uint256(parity) << 255);
        return redeemed[keccak256(abi.encodePacked(r, compact))];
    }

    // ---- Internals: buying and ending

    function consume(Voucher calldata voucher, bytes calldata signature) private {
        require(voucher.holder == address(0) || voucher.holder == msg.sender, "not the holder");
        require(block.timestamp <= voucher.deadline, "too late");
        require(voucher.serial > serialFloor[voucher.sponsor], "bad serial");
        require(!revoked[Signing.hash(voucher)], "revoked");

        bytes32 digest = digestOf(voucher);
        require(Signing.signer(digest, signature) == voucher.sponsor, "not signed by the sponsor");
        require(!usedDigests[digest] && !redeemedUnderV1(signature), "already redeemed");
        usedDigests[digest] = true;
    }

    function open(address payer, uint256 plan, uint256 periods, bool trial) private returns (uint256 id) {
        Terms memory t = terms[plan];
        require(t.price != 0, "not on sale");
        require(periods != 0 && periods <= MAX_PERIODS, "bad periods");
        {
            uint256 end = lastEnd(msg.sender, plan);
            require(end <= block.timestamp, "already subscribed");
            require(!trial || (t.trial != 0 && end == 0), "no trial");
        }

        id = ++subscriptionCount;
        {
            uint256 start = block.timestamp;
            if (trial) start += t.trial;
            schedules[id] = Schedule(uint64(start), 0, t.period);
        }

        Subscription storage s = subscriptions[id];
        s.holder = msg.sender;
        s.plan = uint64(plan);
        s.periods = uint8(periods);
        s.price = t.price;
        s.paid = uint128(uint256(t.price) * periods);
        history[msg.sender].push(id);
        if (payer != msg.sender) {
            s.sponsor = payer;
            history[payer].push(id);
        }
        debit(payer, s.paid);
    }

    function endNow(uint256 id) private {
        requireRunning(id);
        adopt(id);
        schedules[id].stoppedAt = uint64(block.timestamp);
        settle(id);
    }

    // The latest end of any subscription that the user has held to the plan. Zero if they never held one.
    function lastEnd(address user, uint256 plan) private view returns (uint256 last) {
        uint256[] storage ids = history[user];
        uint256 count = ids.length;
        for (uint256 i; i < count; ++i) {
            uint256 id = ids[i];
            Subscription storage s = subscriptions[id];
            if (s.holder != user || s.plan != plan) continue;
            uint256 end = endOf(id);
            if (end > last) last = end;
        }
    }

    // ---- Internals: money

    // Pays each merchant the unpaid part of what was earned in their time, up to the cutoff. Whatever V1 underpaid
    // was earned before any handover, and so goes to the first merchant.
    function payMerchants(uint256 id, uint256 cutoff) private returns (uint256 earned) {
        Subscription storage s = subscriptions[id];
        Handover[] storage list = handovers[s.plan];
        address merchant = plans[s.plan].merchant;
        uint256 released = s.released;
        for (uint256 i; i < list.length; ++i) {
            uint256 time = earlier(list[i].time, cutoff);
            earned = earnedBy(id, time);
            if (earned > released) {
                credit(merchant, earned - released);
                released = earned;
            }
            merchant = list[i].to;
        }
        earned = earnedBy(id, cutoff);
        credit(merchant, earned - released);
        s.released = uint128(earned);
    }

    // For a subscription that has a Schedule, and a time no later than its end.
    function earnedBy(uint256 id, uint256 time) private view returns (uint256) {
        Schedule storage schedule = schedules[id];
        if (time <= schedule.start) return 0;
        return uint256(subscriptions[id].price) * (time - schedule.start) / schedule.period;
    }

    function credit(address user, uint256 amount) private {
        if (amount != 0) accounts[user].balance += uint128(amount);
    }

    function debit(address user, uint256 amount) private {
        require(amount <= balanceOf(user), "balance too low");
        accounts[user].balance -= uint128(amount);
    }

    // ---- Internals: checks and lookups

    function requirePlan(uint256 plan) private view {
        require(plan != 0 && plan <= planCount, "no such plan");
    }

    function requireMerchant(uint256 plan) private view {
        require(msg.sender == merchantOf(plan), "not the merchant");
        require(terms[plan].price != 0, "retired");
    }

    function requireRunning(uint256 id) private view {
        require(block.timestamp < endOf(id), "not running");
    }

    // Zero if the plan is not retired.
    function retirementOf(uint256 plan) private view returns (uint256) {
        uint256 underV1 = plans[plan].retiredAt;
        return underV1 != 0 ? underV1 : retirements[plan];
    }

    function payerOf(Subscription storage s) private view returns (address) {
        return s.sponsor == address(0) ? s.holder : s.sponsor;
    }

    function earlier(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
