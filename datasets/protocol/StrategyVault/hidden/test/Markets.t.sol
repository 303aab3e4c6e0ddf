// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";
import {Op} from "../helpers/Auditor.sol";
import {Setting} from "../helpers/Setting.sol";

contract MarketsTest is Setting {
    function testPendingInterestCountsInValueRoomAndCash() public {
        Market.Terms memory terms = capped(2000e18);
        (terms.baseRate, terms.reserveFactor) = (1e10, 0.2e18);
        Market market = add(1e18, terms, NONE);
        open(1000e18);
        market.lend(900e18);
        skip(1e7);
        assertEq(vault.totalAssets(), 1072e18, "totalAssets");
        expectRoom(928e18);
        auditor.auditExit();
        // Now the reserves exceed the cash, and the equity exceeds the cap.
        skip(2e8);
        expectRoom(0);
        auditor.auditExit();
    }

    function testMarketThatCannotAccrueIsPassedOver() public {
        Market.Terms memory terms = capped(1000e6);
        Market market = add(1e18, terms, NONE);
        add(1e18, capped(1500e6), NONE);
        open(2000e6);
        market.lend(500e6);
        (terms.supplyCap, terms.baseRate) = (3000e6, 1e12 + 1);
        market.setTerms(terms);
        // It has accrued in this second, so it still works.
        expectRoom(2500e6);
        auditor.auditExit();
        skip(1);
        expectRoom(500e6);
        auditor.auditExit();
        skip(999);
        assertEq(vault.totalAssets(), 2000e6, "totalAssets while it cannot accrue");
        terms.baseRate = 1e12;
        market.setTerms(terms);
        assertEq(vault.totalAssets(), 2000.5e6, "totalAssets at the highest rate");
        expectRoom(2499.5e6);
        auditor.auditExit();
    }

    function testEachPauseClosesOneDirection() public {
        add(1e18, capped(100), NONE);
        add(1e18, capped(200), NONE);
        add(1e18, capped(1000), NONE);
        open(700);
        Market.Terms memory terms = capped(1000);
        terms.supplyPaused = true;
        markets[0].setTerms(terms);
        (terms.supplyPaused, terms.redeemPaused) = (false, true);
        markets[1].setTerms(terms);
        expectRoom(1400);
        auditor.auditExit();
    }

    function testWorthlessMarketBlocksNothing() public {
        Market market = add(1e18, capped(1e6), NONE);
        add(1e18, capped(3e6), NONE);
        open(2e6);
        market.lend(1e6);
        market.writeOff(1e6);
        expectRoom(2e6);
        auditor.auditExit();
        markets[1].lend(1e6);
        markets[1].writeOff(1e6);
        expectRoom(0);
        auditor.auditExit();
        token.mint(address(market), 3);
        expectRoom(1e6 - 3);
        auditor.run(Op.Deposit, 5000);
        auditor.auditExit();

        // Its rate may also round to zero while some equity is left.
        delete markets;
        market = add(1e12, capped(1e20), NONE);
        add(1e18, capped(3e20), NONE);
        open(2e20);
        market.lend(1e20 - 1000);
        market.writeOff(1e20 - 1000);
        expectRoom(2e20);
        auditor.auditExit();
    }

    function testChangeFromCostlyUnitsIsNotLost() public {
        add(1e27, capped(1e15), NONE).supply(5e14);
        open(17.9e9);
        assertNear(vault.totalAssets(), 17.9e9, 4, 0, "totalAssets");
        auditor.run(Op.Mint, 1.5e15);
        auditor.run(Op.Withdraw, 1.5e9);
        auditor.run(Op.Redeem, 2.2e15);
        audit();
    }

    function testRoomNeedsAWholeUnitAndAPositionThatIsNotDust() public {
        Market.Terms memory terms = capped(99);
        Market market = add(100e18, terms, NONE);
        open(0);
        expectRoom(0);
        market.setTerms(capped(100));
        expectRoom(100);
        (terms.supplyCap, terms.minPosition) = (299, 201);
        market.setTerms(terms);
        expectRoom(0);
        terms.supplyCap = 300;
        market.setTerms(terms);
        expectRoom(300);
        auditor.sweep(Op.Deposit, 299, 300);
        auditor.run(Op.Deposit, 300);
        (terms.supplyCap, terms.minPosition) = (450, 400);
        market.setTerms(terms);
        expectRoom(150);
        terms.supplyCap = 3;
        market.setTerms(terms);
        expectRoom(0);
    }

    function testRoundingInFourMarketsNeverLowersThePrice() public {
        uint256[4] memory rates = [uint256(1.9e18), 2.3e18, 1.7e18, 3.1e18];
        for (uint256 i; i < 4; i++) add(rates[i], capped(rates[i] / 1e12 + 40), NONE).supply(rates[i] / 1e12);
        open(0);
        // 39.9, 39.1, 39.1 and 37.2 wei of units: each position is rounded down.
        auditor.sweep(Op.Deposit, 1, 6);
        auditor.sweep(Op.Mint, 1, 2);
        auditor.auditEntry();
        auditor.run(Op.Deposit, 160);
        token.mint(address(vault), 200);
        auditor.sweep(Op.Withdraw, 1, 2);
        auditor.sweep(Op.Redeem, 1, 2);
        auditor.auditExit();
    }

    function testPayingAMarketDoesNotLowerItsPendingInterest() public {
        Market.Terms memory terms = capped(1000e18);
        terms.slope = 1e11;
        add(1e18, terms, NONE).supply(900e18);
        add(1e18, capped(1000e18), NONE);
        open(1100e18);
        markets[0].lend(1000e18);
        skip(1e9);
        auditor.auditReceiver(900e18, address(markets[0]));
        auditor.auditReceiver(900e18, address(markets[1]));
        auditor.auditReceiver(900e18, address(vault));
    }

    function testMarketsShareAThrottle() public {
        Throttle shared = throttled(1500, 2);
        Market.Terms memory terms = capped(1000);
        terms.exitFee = 0.05e18;
        add(1e18, terms, shared);
        add(1e18, capped(1000), throttled(300, 0));
        add(1e18, terms, shared);
        add(1e18, capped(1000), shared);
        open(4000);
        auditor.auditExit();
        auditor.run(Op.Withdraw, 900);
        auditor.auditExit();
        skip(100);
        auditor.auditExit();
        shared.configure(500, 2);
        auditor.auditExit();
        skip(101);
        auditor.auditExit();
        skip(1 days);
        auditor.auditExit();
        shared.configure(type(uint128).max, type(uint128).max);
        skip(1 days);
        audit();
    }
}
