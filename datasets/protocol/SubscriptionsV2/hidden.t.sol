// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";
import "./Rules.t.sol";
import "./Vouchers.t.sol";
import "./Sequences.t.sol";

// Money that V1 kept back, lost, or paid without saying so.
contract MoneyTest is Harness {
    function testPaysWhatV1RoundedAway() public {
        createPlan(shop, PRICE, MONTH, 0);
        createPlan(shop, 999, MONTH, 0);
        subscribe(ann, 1, 1, false);
        subscribe(ben, 1, 3, false);
        subscribe(ann, 2, 2, false);
        wait(MONTH + 777);
        for (uint256 id = 1; id <= 3; id++) settle(id);
        withdraw(shop, service.balanceOf(shop));
        upgrade();
        finish();
    }

    function testReturnsWhatExtensionsWereOvercharged() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 1, false);
        subscribe(ben, 1, 1, false);
        redeem(shop, voucher(fund, 1, 1, 1), 0);
        raisePrice(shop, 1, 2 * PRICE);
        extend(ann, 1, 4);
        extend(ben, 2, 1);
        extend(fund, 3, 3);
        wait(2 * MONTH + 5);
        settle(2);
        upgrade();
        extend(ann, 1, 2);
        finish();
    }

    function testSquaresSubscriptionsCancelledUnderV1() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 3, false);
        redeem(ben, voucher(fund, 1, 2, 1), 0);
        wait(10 days + 1);
        settle(1);
        wait(9 days);
        cancel(ann, 1);
        cancel(ben, 2);
        wait(1 days);
        upgrade();
        finish();
    }

    function testSquaresCancellationsAroundTheEndOfATrial() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        for (uint256 i = 1; i < 4; i++) subscribe(users[i], 1, 2, true);
        raisePrice(shop, 1, PRICE + 1000);
        for (uint256 i = 1; i < 4; i++) extend(users[i], i, 1);
        wait(7 days - 1);
        for (uint256 i = 1; i < 4; i++) {
            cancel(users[i], i);
            wait(1);
        }
        upgrade();
        finish();
    }

    function testRefundsThoseExpelledUnderV1() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        subscribe(ann, 1, 3, true);
        redeem(ben, voucher(fund, 1, 2, 1), 0);
        subscribe(fund, 1, 3, false);
        wait(3 days);
        expel(shop, 1);
        settle(2);
        wait(11 days);
        expel(shop, 2);
        expel(shop, 3);
        wait(1 days);
        upgrade();
        finish();
    }

    function testSquaresPlansRetiredUnderV1() public {
        createPlan(shop, PRICE, MONTH + 1, 60 days);
        subscribe(ann, 1, 3, false);
        redeem(ben, voucher(fund, 1, 4, 1), 0);
        subscribe(fund, 1, 2, true);
        subscribe(shop, 1, 1, false);
        wait(40 days);
        retire(shop, 1);
        wait(5 days);
        uint256 state = vm.snapshotState();
        upgrade();
        finish();
        vm.revertToState(state);
        for (uint256 id = 1; id <= 4; id++) settle(id);
        upgrade();
        finish();
    }

    function testSquaresEarlyEndsOnAPlanRetiredLater() public {
        createPlan(shop, PRICE, 17 days, 0);
        subscribe(ann, 1, 3, false);
        redeem(ben, voucher(fund, 1, 4, 1), 0);
        extend(ann, 1, 2);
        wait(20 days);
        cancel(ann, 1);
        expel(shop, 2);
        wait(1 days);
        retire(shop, 1);
        upgrade();
        finish();
    }

    function testRefundsMerchantsWhoPaidForTheirOwnPlan() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        subscribe(shop, 1, 2, true);
        cancel(shop, 1);
        subscribe(shop, 1, 3, false);
        redeem(ann, voucher(shop, 1, 2, 1), 0);
        redeem(ben, voucher(shop, 1, 2, 2), 0);
        wait(4 days);
        settle(2);
        wait(4 days);
        cancel(shop, 2);
        cancel(ann, 3);
        retire(shop, 1);
        settle(4);
        upgrade();
        finish();
    }

    function testAHandoverDoesNotMoveWhatV1Owed() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(shop, 1, 3, false);
        subscribe(ann, 1, 2, false);
        subscribe(ben, 1, 5, false);
        wait(13 days);
        cancel(shop, 1);
        cancel(ann, 2);
        settle(3);
        upgrade();
        handOver(shop, 1, ann);
        wait(3 days);
        finish();
    }
}

// Subscriptions that V1 forgot, or took to have ended.
contract AccessTest is Harness {
    function testSubscriptionsThatEndAfter2106Run() public {
        createPlan(shop, 1e18 + 7, YEAR, 0);
        subscribe(ann, 1, 95, false);
        subscribe(ben, 1, 100, false);
        subscribe(fund, 1, 2, false);
        wait(100 days);
        settle(2);
        settle(3);
        extend(fund, 3, 90);
        upgrade();
        checkViews();
        subscribe(ben, 1, 1, false);
        extend(ann, 1, 5);
        audit();
        at(2 ** 32 + 12345);
        cancel(ben, 2);
        finish();
    }

    function testLongSubscriptionsEndWithTheirPlan() public {
        createPlan(shop, 1e18 + 7, YEAR, 0);
        redeem(ann, voucher(fund, 1, 90, 1), 0);
        redeem(ben, voucher(fund, 1, 91, 2), 0);
        subscribe(fund, 1, 99, false);
        wait(50 days);
        settle(1);
        wait(50 days);
        retire(shop, 1);
        wait(50 days);
        settle(2);
        upgrade();
        finish();
    }

    function testAnEndOfExactly2To32() public {
        createPlan(shop, 1e18 + 7, YEAR, 0);
        at(2 ** 32 - 82 * YEAR);
        subscribe(ann, 1, 82, false);
        wait(1 days);
        settle(1);
        upgrade();
        finish();
    }

    function testAnExtensionInTheSecondOfExpiryCounts() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 1, false);
        subscribe(ben, 1, 1, false);
        subscribe(fund, 1, 1, false);
        wait(MONTH);
        for (uint256 i = 1; i < 4; i++) {
            settle(i);
            extend(users[i], i, 2);
        }
        wait(5 days);
        settle(1);
        cancel(ben, 2);
        upgrade();
        checkViews();
        subscribe(ann, 1, 1, false);
        extend(fund, 3, 1);
        finish();
    }

    function testExpiryExtensionAndRetirementInOneSecond() public {
        createPlan(shop, PRICE, MONTH, 0);
        redeem(ann, voucher(fund, 1, 1, 1), 0);
        redeem(ben, voucher(fund, 1, 1, 2), 0);
        wait(MONTH);
        settle(1);
        extend(fund, 1, 2);
        extend(fund, 2, 3);
        retire(shop, 1);
        settle(1);
        settle(2);
        upgrade();
        finish();
    }

    function testFindsSubscriptionsThatV1Forgot() public {
        createPlan(shop, PRICE, MONTH, 0);
        subscribe(ann, 1, 1, false);
        subscribe(ben, 1, 1, false);
        wait(MONTH + 1);
        subscribe(ann, 1, 6, false);
        subscribe(ben, 1, 6, false);
        settle(1);
        settle(2);
        subscribe(ben, 1, 2, false);
        upgrade();
        checkViews();
        subscribe(ann, 1, 1, false);
        redeem(ann, voucher(fund, 1, 1, 1), 0);
        extend(ben, 5, 7);
        checkViews();
        cancel(ben, 5);
        subscribe(ben, 1, 1, false);
        checkViews();
        cancel(ben, 4);
        subscribe(ben, 1, 1, false);
        finish();
    }

    function testTrialsAreForThoseWhoNeverHeldThePlan() public {
        createPlan(shop, PRICE, MONTH, 7 days);
        createPlan(shop, PRICE, MONTH, 3 days);
        subscribe(ann, 1, 1, true);
        cancel(ann, 1);
        subscribe(ann, 1, 1, true);
        redeem(ben, voucher(fund, 1, 1, 1), 0);
        wait(40 days);
        settle(2);
        settle(3);
        upgrade();
        for (uint256 i = 1; i < 4; i++) subscribe(users[i], 1, 1, true);
        subscribe(ann, 2, 1, true);
        cancel(ann, 5);
        subscribe(ann, 2, 1, true);
        finish();
    }

    function testListsEachSubscriptionOnceAndSponsorsGetNoAccess() public {
        createPlan(shop, PRICE, MONTH, 0);
        createPlan(shop, PRICE, MONTH, 0);
        redeem(ann, voucher(ann, 1, 1, 1), 0);
        redeem(ben, voucher(ann, 2, 5, 2), 0);
        redeem(fund, voucher(fund, 2, 1, 1), 0);
        upgrade();
        checkViews();
        redeem(ann, voucher(ann, 2, 1, 3), 0);
        redeem(ben, voucher(ann, 1, 9, 4), 0);
        finish();
    }
}
