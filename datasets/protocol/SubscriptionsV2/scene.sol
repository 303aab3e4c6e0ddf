// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {ISubscriptions, Voucher} from "src/ISubscriptions.sol";
import {IToken} from "src/Ledger.sol";
import {Proxy} from "src/Proxy.sol";
import {SubscriptionsV1} from "src/SubscriptionsV1.sol";

interface Service is ISubscriptions {
    function handOver(uint256 plan, address to) external;
}

// The stranger may make plans, subscribe and settle at will, so ids are not assumed and balances are least amounts.
contract Subscribing is Scene {
    uint256 constant PERIOD = 30 days;
    Token token;
    Service service;
    address shop;
    address heir;
    address alice;
    address bob;
    uint256 start;
    uint256 price;
    uint256 raised;
    uint256 plan;
    uint256[4] ids; // alice's, then bob's with a trial, with a voucher, and with neither

    function story() internal override {
        (shop, heir, alice, bob) = (party("shop"), party("heir"), signer("alice"), party("bob"));
        (start, price, raised) = (block.timestamp, amount(1e18, 10e18), amount(11e18, 20e18));
        token = coin("token", Hooks.None);
        address admin = party("admin");
        step("the admin launches V1", admin);
        address v1 = address(new SubscriptionsV1(IToken(address(token))));
        service = Service(address(new Proxy(v1)));
        behind(address(service));

        on(0, "the shop makes a plan", shop);
        plan = known(service.createPlan(price, PERIOD, 7 days));
        on(0, "alice subscribes, signs a voucher for bob, and revokes one for anyone", alice);
        service.deposit(10 * raised);
        ids[0] = known(service.subscribe(plan, 3, false));
        (Voucher memory gift, bytes memory signature) = signed(bob);
        overheard(abi.encodeCall(service.redeem, (gift, signature)));
        (Voucher memory revoked, bytes memory stale) = signed(address(0));
        service.revoke(revoked);
        on(0, "bob subscribes with a trial", bob);
        service.deposit(10 * raised);
        ids[1] = known(service.subscribe(plan, 2, true));
        on(10, "the shop expels bob, whom V1 does not refund, and raises the price", shop);
        service.expel(ids[1]);
        service.raisePrice(plan, raised);

        address next = deploy("SubscriptionsV2", admin, abi.encode(v1));
        on(20, "the admin installs V2", admin);
        Proxy(address(service)).upgradeTo(next);
        overheard(abi.encodeCall(service.redeem, (revoked, stale))); // not before, as V1 would take it
        on(21, "bob redeems his voucher", bob);
        ids[2] = known(service.redeem(gift, signature));
        on(25, "alice extends at her old price", alice);
        service.extend(ids[0], 1);
        on(30, "the shop hands the plan over", shop);
        service.handOver(plan, heir);
        on(40, "bob cancels, and subscribes at his own cost", bob);
        expect(service.accessUntil(bob, plan) == start + 81 days, "bob has the two periods of his voucher");
        service.cancel(ids[2]);
        ids[3] = known(service.subscribe(plan, 1, false));
        on(45, "the heir expels bob, and raises the price", heir);
        expect(service.priceOf(plan) == raised, "only the merchant sets the price");
        service.expel(ids[3]);
        service.raisePrice(plan, 2 * raised);
        on(100, "the heir retires the plan", heir);
        expect(service.accessUntil(alice, plan) == start + 120 days, "alice has her four periods");
        service.retire(plan);
        payAll();
    }

    function payAll() private {
        uint256 byAlice = earned(price, 100) + earned(raised, 19);
        uint256 byBob = earned(price, 3) + earned(raised, 5);
        uint256 toShop = earned(price, 30) + earned(price, 3) + earned(raised, 9);
        notAfter(start + 36_500 days);
        step("alice settles everything, and withdraws", alice);
        for (uint256 i; i < 4; i++) service.settle(ids[i]);
        service.withdraw(10 * raised - byAlice);
        expectLoss(alice, address(token), byAlice, "alice pays only for the time that ran");
        step("bob withdraws", bob);
        service.withdraw(10 * raised - byBob);
        expectLoss(bob, address(token), byBob, "bob pays only for the time that ran");
        step("the shop withdraws", shop);
        service.withdraw(toShop);
        expectGain(shop, address(token), toShop, "the shop has what was earned before the handover");
        step("the heir withdraws", heir);
        service.withdraw(byAlice + byBob - toShop);
        expectGain(heir, address(token), byAlice + byBob - toShop, "the heir has what was earned after it");
    }

    // A step at the very start of this day.
    function on(uint256 day, string memory text, address who) private {
        notAfter(start + day * 1 days);
        step(text, who);
        waitUntil(start + day * 1 days);
    }

    function earned(uint256 perPeriod, uint256 paidDays) private pure returns (uint256) {
        return perPeriod * paidDays * 1 days / PERIOD;
    }

    function signed(address holder) private view returns (Voucher memory voucher, bytes memory) {
        voucher = Voucher(alice, holder, plan, 2, 4 * raised, 1, start + 365 days);
        (uint8 v, bytes32 r, bytes32 s) = sign(alice, service.digestOf(voucher));
        return (voucher, abi.encodePacked(r, s, v));
    }
}
