// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Voucher} from "src/ISubscriptions.sol";
import {Ledger} from "src/Ledger.sol";
import {Signing} from "src/Signing.sol";
import {Status, Subscription, Terms} from "src/Store.sol";

// V1's subscriptions are never written again. Each is read as a Deal, which is stored when it first changes.
contract SubscriptionsV2 is Ledger {
    struct Deal {
        address holder;
        uint64 plan;
        uint32 period;
        address payer;
        uint8 periods;
        uint40 start;
        uint40 stoppedAt; // zero unless cancelled or expelled
        uint256 price;
        uint256 charged; // what the payer has paid and not had back
        uint256 released; // what merchants have had
    }

    struct Handover {
        address to;
        uint40 time;
    }

    uint256 private constant CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;
    Ledger private immutable v1;

    mapping(uint256 => Deal) private deals;
    mapping(uint256 => Handover[]) private handovers; // plans[].merchant stays the first merchant
    mapping(uint256 => uint256) private retiredAt; // V1's field ends in 2106

    constructor(Ledger v1_) Ledger(v1_.token()) {
        v1 = v1_;
    }

    modifier onlyMerchant(uint256 plan) {
        require(msg.sender == merchantOf(plan) && terms[plan].price != 0, "not the merchant, or retired");
        _;
    }

    function createPlan(uint256 price, uint256 period, uint256 trial) external returns (uint256 plan) {
        require(price != 0 && price <= MAX_PRICE, "bad price");
        require(period >= 1 days && period <= 366 days && trial <= 90 days, "bad period or trial");
        plan = ++planCount;
        plans[plan].merchant = msg.sender;
        terms[plan] = Terms(uint128(price), uint32(period), uint32(trial));
    }

    function raisePrice(uint256 plan, uint256 price) external onlyMerchant(plan) {
        require(price > terms[plan].price && price <= MAX_PRICE, "bad price");
        terms[plan].price = uint128(price);
    }

    function retire(uint256 plan) external onlyMerchant(plan) {
        retiredAt[plan] = block.timestamp;
        delete terms[plan];
    }

    function handOver(uint256 plan, address to) external onlyMerchant(plan) {
        require(to != address(0) && to != msg.sender && handovers[plan].length < 10, "bad handover");
        handovers[plan].push(Handover(to, uint40(block.timestamp)));
    }

    function subscribe(uint256 plan, uint256 periods, bool trial) external returns (uint256) {
        return open(plan, periods, msg.sender, trial);
    }

    function redeem(Voucher calldata voucher, bytes calldata signature) external returns (uint256 id) {
        require(voucher.holder == address(0) || voucher.holder == msg.sender, "not the holder");
        require(block.timestamp <= voucher.deadline && voucher.serial > serialFloor[voucher.sponsor], "void");
        require(Signing.signer(digestOf(voucher), signature) == voucher.sponsor, "not signed by the sponsor");
        // V1 filed revocations under the struct hash, and redemptions under the signature as it was sent.
        bytes32 key = Signing.hash(voucher);
        (bytes32 r, bytes32 s, uint8 v) = Signing.split(signature);
        require(!revoked[key] && !seen(r, uint256(s), v) && !seen(r, CURVE_ORDER - uint256(s), 55 - v), "spent");
        revoked[key] = true;
        id = open(voucher.plan, voucher.periods, voucher.sponsor, false);
        require(deals[id].charged <= voucher.maxCost, "too dear");
        history[voucher.sponsor].push(id);
    }

    function revoke(Voucher calldata voucher) external {
        require(msg.sender == voucher.sponsor, "not the sponsor");
        revoked[Signing.hash(voucher)] = true;
    }

    function revokeUpTo(uint256 serial) external {
        require(serial > serialFloor[msg.sender], "already revoked");
        serialFloor[msg.sender] = serial;
    }

    function extend(uint256 id, uint256 periods) external {
        Deal memory d = load(id);
        require(msg.sender == d.payer && block.timestamp < end(d), "not the payer, or not running");
        buy(id, d, periods);
    }

    function cancel(uint256 id) external {
        Deal memory d = load(id);
        require(msg.sender == d.holder, "not the holder");
        stop(id, d);
    }

    function expel(uint256 id) external {
        Deal memory d = load(id);
        require(msg.sender == merchantOf(d.plan), "not the merchant");
        stop(id, d);
    }

    function settle(uint256 id) external {
        square(id, load(id));
    }

    function merchantOf(uint256 plan) public view returns (address) {
        require(plans[plan].merchant != address(0), "no such plan");
        Handover[] storage list = handovers[plan];
        return list.length == 0 ? plans[plan].merchant : list[list.length - 1].to;
    }

    function priceOf(uint256 plan) external view returns (uint256) {
        merchantOf(plan);
        return terms[plan].price;
    }

    function endOf(uint256 id) external view returns (uint256) {
        return end(load(id));
    }

    function accessUntil(address user, uint256 plan) external view returns (uint256) {
        merchantOf(plan);
        uint256 last = lastEnd(user, plan);
        return last > block.timestamp ? last : 0;
    }

    // Whoever redeems their own voucher is listed twice in a row.
    function subscriptionsOf(address user) external view returns (uint256[] memory ids) {
        ids = history[user];
        uint256 count = 0;
        for (uint256 i = 0; i < ids.length; i++) {
            if (count == 0 || ids[i] != ids[count - 1]) ids[count++] = ids[i];
        }
        assembly ("memory-safe") { mstore(ids, count) }
    }

    // V1's domain names its implementation, and not the proxy.
    function digestOf(Voucher calldata voucher) public view returns (bytes32) {
        return v1.digestOf(voucher);
    }

    function open(uint256 plan, uint256 periods, address payer, bool trial) private returns (uint256 id) {
        Terms memory t = terms[plan];
        uint256 last = lastEnd(msg.sender, plan);
        require(t.price != 0 && last <= block.timestamp, "not on sale, or already subscribed");
        require(!trial || (t.trial != 0 && last == 0), "no trial");
        uint40 start = uint40(block.timestamp + (trial ? t.trial : 0));
        id = ++subscriptionCount;
        history[msg.sender].push(id);
        buy(id, Deal(msg.sender, uint64(plan), t.period, payer, 0, start, 0, t.price, 0, 0), periods);
    }

    function buy(uint256 id, Deal memory d, uint256 periods) private {
        require(periods != 0 && d.periods + periods <= MAX_PERIODS, "bad periods");
        d.periods += uint8(periods);
        d.charged += d.price * periods;
        deals[id] = d;
        charge(d.payer, d.price * periods);
    }

    function stop(uint256 id, Deal memory d) private {
        require(block.timestamp < end(d), "not running");
        d.stoppedAt = uint40(block.timestamp);
        square(id, d);
    }

    function square(uint256 id, Deal memory d) private {
        address merchant = plans[d.plan].merchant;
        Handover[] memory list = handovers[d.plan];
        for (uint256 i = 0; i < list.length; i++) {
            release(d, merchant, list[i].time);
            merchant = list[i].to;
        }
        release(d, merchant, block.timestamp);
        // While it runs, this gives back only what V1 overcharged for extensions.
        uint256 kept = block.timestamp < end(d) ? d.price * d.periods : d.released;
        accounts[d.payer].balance += uint128(d.charged - kept);
        d.charged = kept;
        deals[id] = d;
    }

    function release(Deal memory d, address merchant, uint256 time) private {
        uint256 more = excess(d.price * excess(min(time, end(d)), d.start) / d.period, d.released);
        accounts[merchant].balance += uint128(more);
        d.released += more;
    }

    function load(uint256 id) private view returns (Deal memory d) {
        if (deals[id].holder != address(0)) return deals[id];
        Subscription memory s = subscriptions[id];
        require(s.holder != address(0), "no such subscription");
        // The end may have wrapped, and a retired plan has lost its period, but the length always fits 32 bits.
        uint32 length = uint32((1 << 32) + uint256(s.end) - s.start);
        address payer = s.sponsor == address(0) ? s.holder : s.sponsor;
        d = Deal(s.holder, s.plan, length / s.periods, payer, s.periods, s.start, 0, s.price, s.paid, s.released);
        // Expired means nothing: V1 gave it to wrapped subscriptions, and kept it on those extended as they ended.
        // What follows is the refund that really reached the payer. An expulsion's was always zero.
        uint256 refund = 0;
        if (s.status == Status.Cancelled || s.status == Status.Expelled) d.stoppedAt = s.closedAt;
        if (s.status == Status.Cancelled) {
            d.released = s.rate * excess(s.closedAt, s.start); // cancel paid this, but wrote back the older figure
            refund = s.closedAt < s.start ? s.paid : s.rate * length - d.released;
        } else if (s.status == Status.Terminated && s.sponsor != address(0)) {
            refund = s.rate * length - s.released; // with no sponsor, it went to address zero
        }
        // A refund to the merchant was overwritten by the merchant's own account.
        if (payer != plans[s.plan].merchant) d.charged -= refund;
    }

    function end(Deal memory d) private view returns (uint256 time) {
        time = d.stoppedAt != 0 ? d.stoppedAt : d.start + uint256(d.period) * d.periods;
        if (terms[d.plan].price == 0) time = min(time, plans[d.plan].retiredAt + retiredAt[d.plan]);
    }

    // Zero if the user never held the plan. V1's `latest` forgets subscriptions, so several may be running.
    function lastEnd(address user, uint256 plan) private view returns (uint256 last) {
        uint256[] memory ids = history[user];
        for (uint256 i = 0; i < ids.length; i++) {
            Deal memory d = load(ids[i]);
            if (d.holder == user && d.plan == plan) last += excess(end(d), last);
        }
    }

    function seen(bytes32 r, uint256 s, uint8 v) private view returns (bool) {
        return redeemed[keccak256(abi.encodePacked(r, s, v))] || redeemed[keccak256(abi.encodePacked(r, s, v - 27))]
            || redeemed[keccak256(abi.encodePacked(r, s | uint256(v - 27) << 255))];
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a - excess(a, b);
    }

    function excess(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a - b : 0;
    }
}
