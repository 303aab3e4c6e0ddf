// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Crowd} from "./helpers/Crowd.sol";
import {Harness} from "./helpers/Harness.sol";
import {ISubscriptions as I, Voucher} from "../src/ISubscriptions.sol";

contract SequencesTest is Harness {
    uint256 private constant LAST_UPGRADE = 2_200_000_000;

    function testStory1() public {
        story(1);
    }

    function testStory2() public {
        story(2);
    }

    function testStory3() public {
        story(3);
    }

    function testGasDoesNotGrowWithOtherPeoplesSubscriptions() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        subscribe(ann, 1, 5, false);
        Crowd crowd = new Crowd();
        token.endow(address(crowd), 1e12, address(service));
        crowd.churn(service, 1, 550, 1e12);
        upgrade();
        within(ann, abi.encodeCall(I.accessUntil, (ann, 1)));
        within(ann, abi.encodeCall(I.subscriptionsOf, (ann)));
        within(shop, abi.encodeCall(I.balanceOf, (shop)));
        within(ben, abi.encodeCall(I.subscribe, (1, 1, true)));
        bytes memory data = abi.encodeCall(I.accessUntil, (address(crowd), 1));
        assertLe(gasOf(ann, address(service), data), 1_000_000 + 550 * 50_000, "gas for a long history");
        address owner = shop;
        for (uint160 i = 1; i <= 10; i++) {
            wait(1 days);
            within(owner, abi.encodeWithSignature("handOver(uint256,address)", 1, address(0x1000 + i)));
            owner = address(0x1000 + i);
        }
        wait(1 days);
        within(ann, abi.encodeCall(I.cancel, (1)));
        within(owner, abi.encodeCall(I.retire, (1)));
        within(shop, abi.encodeCall(I.withdraw, (1)));
    }

    function within(address who, bytes memory data) private {
        assertLe(gasOf(who, address(service), data), 1_050_000, "gas");
    }

    function story(uint256 seed) internal {
        reseed(seed);
        lenient = true;
        createPlan(shop, anyScale(1, 1e27), YEAR, 7 days);
        newPlan();
        for (uint256 i; i < 60; i++) step();
        upgrade();
        checkViews();
        for (uint256 i; i < 40; i++) step();
        finish();
    }

    function newPlan() private {
        createPlan(anyone(), anyScale(1, 1e27), anyScale(1 days, YEAR), between(0, 1) * between(1, 90 days));
    }

    function anyone() private returns (address) {
        return users[between(0, 3)];
    }

    function mostly(address who) private returns (address) {
        return between(0, 9) == 0 ? anyone() : who;
    }

    function step() private {
        uint256 kind = between(0, 23);
        uint256 plan = between(1, planCount);
        uint256 id = subCount == 0 ? 0 : subCount - anyScale(0, subCount - 1);
        uint256 periods = between(0, 5) == 0 ? between(80, 97) : between(1, 3);
        Sub memory s = subs[id];
        if (kind < 4 || id == 0) subscribe(anyone(), plan, periods, between(0, 2) == 0);
        else if (kind < 8) useVoucher(voucher(anyone(), plan, periods, between(1, 3)));
        else if (kind < 10) extend(mostly(s.payer), id, periods);
        else if (kind < 12) cancel(mostly(s.holder), id);
        else if (kind < 13) expel(mostly(merchant(s.plan)), id);
        else if (kind < 16) settle(id);
        else if (kind < 17) raisePrice(mostly(merchant(plan)), plan, offers[plan].price + anyScale(1, 1e26));
        else if (kind < 19) wait(anyScale(0, 60 days));
        else if (kind < 21) visitEnd(id);
        else if (kind < 22) replace(plan);
        else if (upgraded) handOver(mostly(merchant(plan)), plan, anyone());
    }

    function useVoucher(Voucher memory v) private {
        uint256 kind = between(0, 11);
        if (kind == 0) revoke(v.sponsor, v);
        if (kind == 1) revokeUpTo(v.sponsor, 1);
        redeem(anyone(), v, between(0, 4));
    }

    function visitEnd(uint256 id) private {
        uint256 time = end(id);
        if (time < clock || time > clock + 2 * YEAR || time > LAST_UPGRADE - 10 * YEAR) return;
        at(time);
        if (between(0, 1) == 0) settle(id);
        if (between(0, 1) == 0) extend(subs[id].payer, id, 1);
    }

    function replace(uint256 plan) private {
        if (!onSale(plan)) return;
        retire(merchant(plan), plan);
        newPlan();
    }
}
