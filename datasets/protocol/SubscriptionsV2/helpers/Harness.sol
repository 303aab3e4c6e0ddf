// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model} from "./Model.sol";
import {PlainToken} from "./PlainToken.sol";
import {ISubscriptions as I, Voucher} from "src/ISubscriptions.sol";
import {IToken} from "src/Ledger.sol";
import {Proxy} from "src/Proxy.sol";
import {SubscriptionsV1} from "src/SubscriptionsV1.sol";

// Makes each call on the proxy, and on the model if the proxy accepts it. After the upgrade, the proxy must accept
// just those that the model allows. Before it, V1 must accept them all, unless `lenient` is set.
abstract contract Harness is Model {
    uint256 internal constant START = 1_700_000_000;
    uint256 internal constant MONTH = 30 days;
    uint256 internal constant YEAR = 366 days;
    uint256 internal constant PRICE = 10_000_019;
    uint256 internal constant FUNDS = 1.5e32;
    uint256 private constant ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;

    PlainToken internal token;
    I internal service;
    address private v1;
    address private v2;
    bool internal upgraded;
    bool internal lenient;
    address[4] internal users; // the key of users[i] is i + 1
    address internal shop;
    address internal ann;
    address internal ben;
    address internal fund;

    function setUp() public {
        at(START);
        token = new PlainToken(6);
        v1 = address(new SubscriptionsV1(IToken(address(token))));
        service = I(address(new Proxy(v1)));
        v2 = deploy("SubscriptionsV2", abi.encode(v1));
        for (uint256 i; i < 4; i++) {
            users[i] = vm.addr(i + 1);
            deposit(users[i], FUNDS);
        }
        (shop, ann, ben, fund) = (users[0], users[1], users[2], users[3]);
    }

    function upgrade() internal {
        Proxy(address(service)).upgradeTo(v2);
        upgraded = true;
    }

    function at(uint256 time) internal {
        clock = time;
        vm.warp(time);
    }

    function wait(uint256 duration) internal {
        at(clock + duration);
    }

    // A new id is checked if one is given.
    function send(address who, bytes memory data, bool allowed, string memory what, uint256 id)
        internal
        returns (bool ok)
    {
        bytes memory result;
        vm.prank(who);
        (ok, result) = address(service).call(data);
        if (upgraded) require(ok == allowed, string.concat(what, ok ? " must revert" : " must not revert"));
        else require(ok || lenient, string.concat("V1 refuses ", what));
        if (ok && id != 0) assertEq(abi.decode(result, (uint256)), id, "the new id");
    }

    function refused(address who, bytes memory data, string memory what) internal {
        send(who, data, false, what, 0);
    }

    // ---- Calls

    function deposit(address who, uint256 amount) internal {
        token.endow(who, amount, address(service));
        send(who, abi.encodeCall(I.deposit, (amount)), true, "deposit", 0);
        deposited[who] += amount;
    }

    function withdraw(address who, uint256 amount) internal {
        if (send(who, abi.encodeCall(I.withdraw, (amount)), true, "withdraw", 0)) withdrawn[who] += amount;
    }

    function createPlan(address who, uint256 price, uint256 period, uint256 trial) internal {
        bool allowed = price >= 1 && price <= 1e30 && period >= 1 days && period <= YEAR && trial <= 90 days;
        bytes memory data = abi.encodeCall(I.createPlan, (price, period, trial));
        if (!send(who, data, allowed, "createPlan", planCount + 1)) return;
        Offer storage o = offers[++planCount];
        (o.price, o.period, o.trial) = (price, period, trial);
        o.merchants.push(who);
        o.since.push(clock);
    }

    function raisePrice(address who, uint256 plan, uint256 price) internal {
        bool allowed = who == merchant(plan) && onSale(plan) && price > offers[plan].price && price <= 1e30;
        if (send(who, abi.encodeCall(I.raisePrice, (plan, price)), allowed, "raisePrice", 0)) {
            offers[plan].price = price;
        }
    }

    function retire(address who, uint256 plan) internal {
        bool allowed = who == merchant(plan) && onSale(plan);
        if (send(who, abi.encodeCall(I.retire, (plan)), allowed, "retire", 0)) offers[plan].retiredAt = clock;
    }

    function handOver(address who, uint256 plan, address to) internal {
        Offer storage o = offers[plan];
        bool allowed = who == merchant(plan) && onSale(plan) && to != who && to != address(0) && o.since.length <= 10;
        if (!send(who, abi.encodeWithSignature("handOver(uint256,address)", plan, to), allowed, "handOver", 0)) return;
        o.merchants.push(to);
        o.since.push(clock);
    }

    function subscribe(address who, uint256 plan, uint256 periods, bool trial) internal {
        bytes memory data = abi.encodeCall(I.subscribe, (plan, periods, trial));
        if (!send(who, data, mayOpen(who, plan, periods, trial), "subscribe", subCount + 1)) return;
        Offer storage o = offers[plan];
        subs[++subCount] = Sub(who, who, plan, o.price, clock + (trial ? o.trial : 0), periods, 0);
    }

    function extend(address who, uint256 id, uint256 periods) internal {
        bool allowed = who == subs[id].payer && running(id) && periods >= 1 && periods <= 100 - subs[id].periods;
        if (send(who, abi.encodeCall(I.extend, (id, periods)), allowed, "extend", 0)) subs[id].periods += periods;
    }

    function cancel(address who, uint256 id) internal {
        bool allowed = who == subs[id].holder && running(id);
        if (send(who, abi.encodeCall(I.cancel, (id)), allowed, "cancel", 0)) subs[id].stoppedAt = clock;
    }

    function expel(address who, uint256 id) internal {
        bool allowed = who == merchant(subs[id].plan) && running(id);
        if (send(who, abi.encodeCall(I.expel, (id)), allowed, "expel", 0)) subs[id].stoppedAt = clock;
    }

    function settle(uint256 id) internal {
        send(mallory, abi.encodeCall(I.settle, (id)), id >= 1 && id <= subCount, "settle", 0);
    }

    function revoke(address who, Voucher memory v) internal {
        if (send(who, abi.encodeCall(I.revoke, (v)), who == v.sponsor, "revoke", 0)) {
            spent[keccak256(abi.encode(v))] = true;
        }
    }

    function revokeUpTo(address who, uint256 serial) internal {
        bool allowed = serial > voidUpTo[who];
        if (send(who, abi.encodeCall(I.revokeUpTo, (serial)), allowed, "revokeUpTo", 0)) voidUpTo[who] = serial;
    }

    function redeem(address who, Voucher memory v, uint256 form) internal {
        bytes32 key = keccak256(abi.encode(v));
        bool allowed = mayOpen(who, v.plan, v.periods, false) && offers[v.plan].price * v.periods <= v.maxCost;
        allowed = allowed && !spent[key] && v.serial > voidUpTo[v.sponsor] && clock <= v.deadline;
        allowed = allowed && (v.holder == who || v.holder == address(0));
        bytes memory data = abi.encodeCall(I.redeem, (v, sign(v.sponsor, v, form)));
        if (!send(who, data, allowed, "redeem", subCount + 1)) return;
        spent[key] = true;
        subs[++subCount] = Sub(who, v.sponsor, v.plan, offers[v.plan].price, clock, v.periods, 0);
    }

    // ---- Vouchers

    function voucher(address sponsor, uint256 plan, uint256 periods, uint256 serial)
        internal
        pure
        returns (Voucher memory)
    {
        return Voucher(sponsor, address(0), plan, periods, type(uint256).max, serial, type(uint256).max);
    }

    // Signs V1's digest. Form 0 is the usual one, 1 has v of 0 or 1, 2 is compact, and 3 and 4 are 0 and 1 with high s.
    function sign(address signer, Voucher memory what, uint256 form) internal view returns (bytes memory) {
        uint256 key = 1;
        while (users[key - 1] != signer) key++;
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(key, I(v1).digestOf(what));
        if (form == 2) return abi.encodePacked(r, uint256(s) | uint256(v - 27) << 255);
        if (form > 2) (s, v) = (bytes32(ORDER - uint256(s)), 55 - v);
        return abi.encodePacked(r, s, form % 3 == 1 ? v - 27 : v);
    }

    // ---- Checks

    // All that must be right without anything being settled.
    function checkViews() internal view {
        for (uint256 id = 1; id <= subCount; id++) assertEq(service.endOf(id), end(id), "endOf");
        for (uint256 plan = 1; plan <= planCount; plan++) {
            require(service.merchantOf(plan) == merchant(plan), "merchantOf");
            assertEq(service.priceOf(plan), onSale(plan) ? offers[plan].price : 0, "priceOf");
            for (uint256 i; i < 4; i++) {
                (uint256 until,) = access(users[i], plan);
                assertEq(service.accessUntil(users[i], plan), until, "accessUntil");
            }
        }
        for (uint256 i; i < 4; i++) {
            assertLe(service.balanceOf(users[i]), due(users[i]), "balance before settling");
            uint256[] memory ids = service.subscriptionsOf(users[i]);
            uint256 count;
            for (uint256 id = 1; id <= subCount; id++) {
                if (subs[id].holder != users[i] && subs[id].payer != users[i]) continue;
                require(count < ids.length && ids[count++] == id, "subscriptionsOf");
            }
            assertEq(ids.length, count, "length of subscriptionsOf");
        }
    }

    function checkBalances() internal view {
        for (uint256 i; i < 4; i++) assertEq(service.balanceOf(users[i]), due(users[i]), "balance");
    }

    function audit() internal {
        checkViews();
        for (uint256 id = 1; id <= subCount; id++) settle(id);
        checkBalances();
    }

    // Audits now and when all has ended. Then everyone leaves, and no token may be left.
    function finish() internal {
        audit();
        wait(101 * YEAR);
        audit();
        for (uint256 i; i < 4; i++) {
            withdraw(users[i], due(users[i]));
            assertEq(token.balanceOf(users[i]), withdrawn[users[i]], "tokens withdrawn");
        }
        assertEq(token.balanceOf(address(service)), 0, "tokens left");
    }
}
