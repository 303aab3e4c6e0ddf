// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {IQueue} from "./helpers/IQueue.sol";
import {Modelled} from "./helpers/Modelled.sol";
import "./Lanes.t.sol";
import "./Sequences.t.sol";
import "./WorstCase.t.sol";

contract RulesTest is Modelled {
    // Four requests of 100 shares at the rates 1, 2, 3 and 4, all ripe, and 600 free shares at the price 5.
    function stairs() private {
        deposit(alice, 500e18);
        deposit(bob, 500e18);
        for (uint256 i = 1; i <= 4; i++) {
            request(i % 2 == 1 ? alice : bob, 100e18);
            reportPrice((i + 1) * ONE);
        }
    }

    function testBadCallsRevert() public {
        checkTotals(alice);
        checkHead();
        stairs();
        fill(150e18);
        cancel(3, MAX);
        refused(alice, abi.encodeCall(IQueue.deposit, (0)), "a deposit of nothing");
        refused(alice, abi.encodeCall(IQueue.deposit, (4)), "a deposit that buys no share");
        refused(mallory, abi.encodeCall(IQueue.deposit, (1e18)), "a deposit that is not paid");
        refused(alice, abi.encodeCall(IQueue.request, (0, 0)), "a request for nothing");
        refused(alice, abi.encodeCall(IQueue.request, (0, held[alice] + 1)), "a request above the balance");
        refused(alice, abi.encodeCall(IQueue.request, (0, 2 ** 160 + 1)), "a huge request");
        refused(alice, abi.encodeCall(IQueue.report, (1e18)), "a holder's report");
        refused(alice, abi.encodeCall(IQueue.fill, (1e18)), "a holder's fill");
        refused(alice, abi.encodeCall(IQueue.cancel, (2, 1)), "cancelling another's request");
        refused(admin, abi.encodeCall(IQueue.cancel, (2, 1)), "the manager's cancelling");
        refused(bob, abi.encodeCall(IQueue.cancel, (2, 0)), "cancelling nothing");
        refused(alice, abi.encodeCall(IQueue.cancel, (1, 1)), "cancelling what is filled");
        refused(alice, abi.encodeCall(IQueue.cancel, (3, 1)), "cancelling twice");
        refused(bob, abi.encodeCall(IQueue.claim, (1)), "claiming another's request");
        refused(admin, abi.encodeCall(IQueue.claim, (1)), "the manager's claiming");
        for (uint256 lane = 3; lane < 300; lane += 253) {
            refused(alice, abi.encodeCall(IQueue.request, (lane, 1)), "a request in no lane");
            refused(alice, abi.encodeCall(IQueue.head, (lane)), "the head of no lane");
        }
        uint256[4] memory ids = [0, 5, 2 ** 64 + 2, MAX];
        for (uint256 i; i < 4; i++) {
            refused(bob, abi.encodeCall(IQueue.status, (ids[i])), "status of no request");
            refused(bob, abi.encodeCall(IQueue.needed, (ids[i])), "needed for no request");
            refused(bob, abi.encodeCall(IQueue.claim, (ids[i])), "claiming no request");
            refused(bob, abi.encodeCall(IQueue.cancel, (ids[i], 1)), "cancelling no request");
        }
        vm.prank(admin);
        asset.approve(address(queue), 0);
        refused(admin, abi.encodeCall(IQueue.fill, (1e18)), "a fill that is not paid");
        assertEq(deposit(alice, 5), 1, "the smallest deposit");
        checkAll();
    }

    function testFilledSharesKeepTheirRateThroughLaterLosses() public {
        stairs();
        fill(360e18);
        reportPrice(2.5e18);
        checkAll();
        fill(25e18);
        reportPrice(0.5e18);
        reportPrice(6e18);
        request(alice, 10e18);
        checkAll();
        fill(30e18);
        reportPrice(0.25e18);
        assertEq(claim(3), 115e18, "a request filled at three rates");
        drain();
    }

    function testCancellingAPartlyFilledRequest() public {
        stairs();
        fill(160e18);
        assertEq(cancel(2, 20e18), 8e18, "shares at the current price");
        checkAll();
        reportPrice(1.5e18);
        fill(15e18);
        cancel(2, MAX);
        checkAll();
        reportPrice(1.25e18);
        fill(1e18);
        assertEq(claim(2), 75e18, "what was filled before");
        assertEq(claim(2), 0, "a second claim");
        drain();
    }

    function testCancelledSharesLeaveFillsAndReports() public {
        stairs();
        cancel(4, MAX);
        cancel(2, 100e18);
        cancel(1, 1);
        checkAll();
        reportPrice(3.5e18);
        request(bob, 50e18);
        reportPrice(1.5e18);
        cancel(3, 40e18);
        reportPrice(7e18);
        request(alice, 5e18);
        cancel(1, MAX);
        checkAll();
        fill(100e18);
        drain();
    }

    function testTheManagerHoldsSharesLikeAnyone() public {
        deposit(admin, 50e18);
        deposit(alice, 50e18);
        request(admin, 20e18);
        report(120e18);
        deposit(admin, 5e18);
        cancel(1, 1e18);
        deposit(admin, 40e18);
        drain();
    }

    function testTotalLossAndRecovery() public {
        stairs();
        fill(130e18);
        report(0);
        refused(carol, abi.encodeCall(IQueue.deposit, (1e18)), "a deposit at the price zero");
        assertEq(cancel(3, 10e18), 10e18, "cancelling at the price zero");
        request(alice, 5e18);
        checkAll();
        reportPrice(2e18);
        assertEq(cancel(4, 10e18), 0, "cancelling at the rate zero");
        request(bob, 5e18);
        reportPrice(3e18);
        checkAll();
        assertEq(fill(0), 0, "shares at the rate zero");
        assertEq(queue.head(0), 6, "head");
        checkAll();
        report(0);
        request(bob, 1e18);
        fill(0);
        assertEq(queue.waitingShares(), 1e18, "worthless but not ripe");
        drain();
    }

    function testPriceDoesNotRiseWithoutFreeShares() public {
        report(5e18);
        report(0);
        assertEq(price, ONE, "price with no shares");
        stairs();
        request(alice, 300e18);
        request(bob, 300e18);
        report(MAX);
        cancel(5, 1);
        request(alice, 1);
        fill(MAX);
        report(5);
        assertEq(price, 5e18, "just covered");
        report(4);
        report(1e30);
        assertEq(price, 4e18, "no recovery");
        fill(MAX);
        report(0);
        drain();
    }

    function testLossesWithoutFreeShares() public {
        deposit(alice, 100e18 + 1);
        request(alice, 100e18);
        report(100e18 + 3);
        request(alice, 1);
        report(100e18 + 2);
        assertEq(price, 2e18, "a loss that one share bears alone");
        // Too little is cancelled to give a share back, so that no share is free.
        assertEq(cancel(1, 1), 0, "returned");
        report(100e18 + 1);
        assertEq(price, 2e18, "just covered");
        report(100e18 - 1);
        assertEq(price, 1e18 - 1, "a loss that all bear");
        drain();
    }

    function testRoundingDoesNotAddUp() public {
        deposit(alice, 1000);
        request(alice, 40);
        for (uint256 i; i < 6; i++) request(alice, 1);
        report(370);
        for (uint256 i; i < 12; i++) {
            fill(1);
            claim(1);
        }
        drain();
        assertEq(entries[0].claimed, 14, "40 shares at 0.37");
        assertEq(paid, 18, "46 shares at 0.37");
        // What was rounded up pays for two more shares.
        for (uint256 i; i < 3; i++) request(alice, 1);
        reportPrice(price);
        checkAll();
        fill(0);
        assertEq(queue.head(0), 10, "head");
    }

    function testLargestAmountsOverManyRounds() public {
        deposit(bob, 1);
        report(MAX);
        assertEq(price, 1e27, "the highest price");
        for (uint256 i; i < 9; i++) {
            uint256 id = request(alice, deposit(alice, (1e38 - 1) * 1e9));
            report(i % 2 == 0 ? MAX : 2 ** 200);
            if (i % 3 == 2) {
                fill(1e46 + 1);
                reportPrice(1e27 - 12345);
                report(1e48);
                request(alice, cancel(id, 1e37));
                report(1e48);
            }
            check(id);
            fill(i % 2 == 0 ? MAX : 2 ** 238);
        }
        drain();
    }

    function testSmallestPrice() public {
        deposit(alice, 1e18);
        report(1);
        assertEq(price, 1, "price");
        request(bob, deposit(bob, 1e20 - 1));
        request(alice, 1e18 - 1);
        report(1e20);
        fill(3);
        report(1e21);
        cancel(1, 1e37);
        drain();
    }
}
