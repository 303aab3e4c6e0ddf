// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";
import {ISubscriptions as I} from "../src/ISubscriptions.sol";

// The documented conditions, at their boundaries. The harness knows which of these calls must revert.
contract RulesTest is Harness {
    function testPlans() public {
        createPlan(shop, PRICE, MONTH, 0);
        upgrade();
        createPlan(ann, 0, MONTH, 0);
        createPlan(ann, 1e30 + 1, MONTH, 0);
        createPlan(ann, 1, 1 days - 1, 0);
        createPlan(ann, 1, YEAR + 1, 0);
        createPlan(ann, 1, MONTH, 90 days + 1);
        createPlan(ann, 1, 1 days, 90 days);
        createPlan(ben, 1e30, YEAR, 1);
        raisePrice(ann, 1, PRICE + 1);
        raisePrice(shop, 1, PRICE - 1);
        raisePrice(shop, 1, PRICE);
        raisePrice(shop, 1, PRICE + 1);
        raisePrice(shop, 1, 1e30 + 1);
        checkViews();
        raisePrice(shop, 1, 1e30);
        retire(ann, 1);
        retire(shop, 1);
        retire(shop, 1);
        raisePrice(shop, 1, 2 * PRICE);
        subscribe(ann, 1, 1, false);
        subscribe(ann, 2, 1, true);
        subscribe(ann, 3, 100, true);
        wait(YEAR + 99);
        finish();
    }

    function testUnknownPlansAndSubscriptions() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 1, false);
        upgrade();
        uint256[3] memory ids = [uint256(0), 2, 2 ** 64 + 1];
        for (uint256 i; i < 3; i++) {
            refused(ann, abi.encodeCall(I.merchantOf, (ids[i])), "merchantOf");
            refused(ann, abi.encodeCall(I.priceOf, (ids[i])), "priceOf");
            refused(ann, abi.encodeCall(I.accessUntil, (ann, ids[i])), "accessUntil");
            refused(ann, abi.encodeCall(I.endOf, (ids[i])), "endOf");
            subscribe(ben, ids[i], 1, false);
            retire(shop, ids[i]);
            handOver(shop, ids[i], ben);
            extend(ann, ids[i], 1);
            cancel(ann, ids[i]);
            expel(shop, ids[i]);
            settle(ids[i]);
        }
    }

    function testBuyingAndExtending() public {
        createPlan(shop, PRICE, MONTH, 0);
        redeem(ben, voucher(fund, 1, 1, 1), 0);
        upgrade();
        subscribe(ann, 1, 0, false);
        subscribe(ann, 1, 101, false);
        subscribe(ann, 1, 257, false);
        subscribe(ann, 1, 1, true);
        subscribe(ann, 1, 1, false);
        checkBalances();
        raisePrice(shop, 1, 3 * PRICE);
        extend(ben, 1, 1);
        extend(fund, 1, 0);
        extend(fund, 1, 100);
        extend(fund, 1, 257);
        extend(fund, 1, 99);
        extend(fund, 1, 1);
        checkBalances();
        wait(MONTH - 1);
        subscribe(ann, 1, 1, false);
        extend(ann, 2, 1);
        wait(MONTH);
        audit();
        wait(1);
        checkViews();
        extend(ann, 2, 1);
        cancel(ann, 2);
        expel(shop, 2);
        subscribe(ann, 1, 2, false);
        finish();
    }

    function testCancelAndExpelSettleAtOnce() public {
        createPlan(shop, PRICE, MONTH, 0);
        redeem(ben, voucher(fund, 1, 2, 1), 0);
        subscribe(shop, 1, 2, false);
        raisePrice(shop, 1, PRICE + 5);
        extend(fund, 1, 1);
        upgrade();
        subscribe(ann, 1, 1, false);
        wait(MONTH - 1);
        cancel(fund, 1);
        cancel(shop, 1);
        expel(ben, 1);
        cancel(ben, 1);
        cancel(shop, 2);
        expel(shop, 3);
        checkBalances();
        cancel(ben, 1);
        expel(shop, 1);
        extend(ann, 3, 1);
        finish();
    }

    function testRetirementEndsSubscriptions() public {
        createPlan(shop, PRICE, MONTH, 20 days);
        subscribe(ann, 1, 2, false);
        upgrade();
        subscribe(ben, 1, 2, true);
        redeem(fund, voucher(shop, 1, 1, 1), 0);
        wait(9 days);
        retire(shop, 1);
        cancel(ann, 1);
        expel(shop, 2);
        extend(ann, 1, 1);
        redeem(shop, voucher(fund, 1, 1, 1), 0);
        checkViews();
        wait(15 days);
        finish();
    }

    function testNobodyOverdraws() public {
        createPlan(shop, PRICE, MONTH, 0);
        withdraw(ann, FUNDS - PRICE + 1);
        upgrade();
        refused(ann, abi.encodeCall(I.withdraw, (PRICE)), "withdraw");
        refused(ann, abi.encodeCall(I.withdraw, (2 ** 128)), "withdraw");
        refused(ann, abi.encodeCall(I.subscribe, (1, 1, false)), "subscribe");
        refused(ben, abi.encodeCall(I.redeem, (voucher(ann, 1, 1, 1), sign(ann, voucher(ann, 1, 1, 1), 0))), "redeem");
        refused(mallory, abi.encodeCall(I.deposit, (1)), "deposit");
        deposit(ann, 1);
        subscribe(ann, 1, 1, false);
        refused(ann, abi.encodeCall(I.extend, (1, 1)), "extend");
        finish();
    }

    function testHandovers() public {
        createPlan(shop, PRICE, MONTH, 5 days);
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 1, true);
        subscribe(ben, 1, 9, false);
        upgrade();
        handOver(ann, 1, ben);
        handOver(shop, 1, shop);
        handOver(shop, 1, address(0));
        handOver(shop, 2, ann);
        retire(shop, 2);
        raisePrice(shop, 2, PRICE + 1);
        raisePrice(ann, 2, PRICE + 1);
        retire(ann, 2);
        handOver(ann, 2, ben);
        for (uint256 i; i < 11; i++) {
            wait(i % 3 * (4 days + 1234));
            handOver(users[i % 4], 1, users[(i + 1) % 4]);
            if (i == 4) subscribe(fund, 1, 4, false);
            if (i == 6) settle(2);
        }
        expel(shop, 3);
        expel(ben, 3);
        finish();
    }

    function testWorksAfter2106() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        upgrade();
        at(2 ** 32 - 3 days);
        subscribe(ann, 1, 3, true);
        subscribe(ben, 1, 3, false);
        at(2 ** 32);
        cancel(ben, 2);
        wait(20 days);
        handOver(shop, 1, fund);
        audit();
        at(2 ** 33 - 9 days);
        subscribe(ben, 1, 3, false);
        wait(4 days);
        handOver(fund, 1, shop);
        at(2 ** 33);
        retire(shop, 1);
        wait(1 days);
        audit();
    }
}
