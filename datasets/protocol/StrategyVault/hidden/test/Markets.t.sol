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
        expectLiquidity(uint256(82e36) / 1.072e18 * 1.072e18 / 1e18 + 1);
        // Now the reserves exceed the cash, and the equity exceeds the cap.
        skip(2e8);
        expectRoom(0);
        expectLiquidity(0);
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
        expectLiquidity(1500e6);
        skip(1);
        expectRoom(500e6);
        expectLiquidity(1000e6);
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
        expectLiquidity(500);
    }

    function testWorthlessMarketBlocksNothing() public {
        Market market = add(1e18, capped(1e6), NONE);
        add(1e18, capped(3e6), NONE);
        open(2e6);
        market.lend(1e6);
        market.writeOff(1e6);
        expectRoom(2e6);
        expectLiquidity(1e6);
        markets[1].lend(1e6);
        markets[1].writeOff(1e6);
        expectRoom(0);
        expectLiquidity(0);
        token.mint(address(market), 3);
        expectRoom(1e6 - 3);
        auditor.run(Op.Deposit, 5000);
        auditor.auditExit();
    }

    function testRateThatRoundsToZeroBlocksNothing() public {
        Market market = add(1e12, capped(1e20), NONE);
        add(1e18, capped(3e20), NONE);
        open(2e20);
        market.lend(1e20 - 1000);
        market.writeOff(1e20 - 1000);
        expectRoom(2e20);
        expectLiquidity(1e20);
    }

    function testChangeFromCostlyUnitsIsNotLost() public {
        add(1e27, capped(1e15), NONE).supply(5e14);
        open(7.9e9);
        assertNear(vault.totalAssets(), 7.9e9, 4, 0, "totalAssets");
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
        auditor.sweep(Op.Withdraw, 1, 6);
        auditor.sweep(Op.Redeem, 1, 2);
        auditor.sweep(Op.Redeem, 5e6, 5e6);
        auditor.auditExit();
    }

    function testPartialRedemptionsFromFourMarketsNeverLowerThePrice() public {
        for (uint256 i; i < 4; i++) add(1.5e18, capped(1.5e6 + 300), throttled(100, 0)).supply(1.5e6);
        open(1200);
        // 67 units are worth 100.5 wei, and the 133 that remain 199.5.
        expectLiquidity(400);
    }

    function testNoDustIsLeftInAMarket() public {
        Market.Terms memory terms = capped(1000);
        (terms.minPosition, terms.exitFee) = (300, 0.05e18);
        Market market = add(1e18, terms, NONE);
        add(1e18, capped(1000), NONE);
        open(1500);
        // 700 units bring 665 wei. One more wei takes the whole position.
        auditor.sweep(Op.Withdraw, 664, 667);
        for (uint256 worth = 700; worth <= 724; worth += 4) auditor.sweep(Op.Redeem, worth * 1e6, worth * 1e6);
        expectLiquidity(1450);
        market.lend(1);
        expectLiquidity(1165);
        market.repay(1);
        terms.minPosition = 1001;
        market.setTerms(terms);
        auditor.sweep(Op.Withdraw, 1, 1);
        auditor.sweep(Op.Redeem, 40e6, 40e6);
        market.lend(1);
        expectLiquidity(500);
    }

    function stressed(uint256 rate, Throttle throttle) private returns (Market market) {
        Market.Terms memory terms = capped(1000);
        (terms.targetUtilization, terms.stressFee) = (0.8e18, 0.25e18);
        market = add(rate, terms, throttle);
    }

    function testFewerUnitsMayBringMoreThanAllTheCash() public {
        Market market = stressed(1e18, NONE);
        add(1e18, capped(1000), NONE);
        open(1500);
        market.lend(200);
        // 750 units bring 750 wei, and all 800 that the cash covers would bring 600.
        expectLiquidity(1250);
        auditor.sweep(Op.Withdraw, 749, 752);
    }

    function testStressFeeIsPaidOnlyByWhoeverCausesIt() public {
        Market market = stressed(1e18, NONE);
        open(1000);
        market.lend(600);
        expectLiquidity(300);
        auditor.sweep(Op.Withdraw, 249, 252);
        // Too little for 251 wei, which cost 335.
        giveShares(bob, vault.balanceOf(address(auditor)) - 320e6);
        auditor.auditExit();
        assertEq(vault.maxWithdraw(address(auditor)), 250, "maxWithdraw");
    }

    function testStressBeginsWhereUtilizationRoundsAboveTheTarget() public {
        Market.Terms memory terms = capped(1e30);
        (terms.targetUtilization, terms.stressFee) = (0.8e18, 0.25e18);
        Market market = add(1e18, terms, NONE);
        open(1e30);
        market.lend(2e29);
        expectLiquidity(7.5e29 + 312_499_999_999);
    }

    function testStressFeeCanBringARedemptionUnderTheThrottle() public {
        Market market = stressed(100e18, throttled(290, 0));
        open(1000);
        market.lend(560);
        // One to four units would bring 100, 200, 300 and 300 wei.
        expectLiquidity(200);
        market.lend(1);
        // Now three bring 225.
        expectLiquidity(225);
        market.repay(401);
        market.throttle().configure(690, 0);
        expectLiquidity(600);
        // Nine units bring 675 wei, while seven and eight bring too much.
        market.repay(70);
        expectLiquidity(675);
        auditor.sweep(Op.Withdraw, 600, 601);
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
        expectLiquidity(1800);
        auditor.run(Op.Withdraw, 900);
        expectLiquidity(900);
        skip(100);
        expectLiquidity(1100);
        shared.configure(500, 2);
        expectLiquidity(300);
        skip(101);
        expectLiquidity(302);
        skip(1 days);
        expectLiquidity(800);
        shared.configure(type(uint128).max, type(uint128).max);
        skip(1 days);
        audit();
    }
}
