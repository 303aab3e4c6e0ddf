// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Market} from "src/Market.sol";
import {Throttle} from "src/Throttle.sol";
import {Op} from "../helpers/Auditor.sol";
import {Setting} from "../helpers/Setting.sol";

contract PlansTest is Setting {
    uint256 private constant VIEWS = 500_000;
    uint256 private constant CALLS = 860_000;

    uint256[2][4] private plan;

    // The vault can supply 1000e6, beside `others`. Utilization above a half costs a quarter more.
    function market(uint64 exitFee, uint128 minPosition, uint256 others, Throttle throttle) private {
        add(1e18, capped(others + 1000e6), throttle).supply(others);
        markets[markets.length - 1].setTerms(
            Market.Terms(0, 0, 0, 0.5e18, exitFee, 0.25e18, false, false, uint128(others + 1000e6), minPosition)
        );
    }

    function expectPlan(uint256 raised) private {
        assertEq(auditor.auditPlan(plan), raised, "what the plan brings");
        delete plan;
    }

    function testCheapestCashGoesFirstAndTheStressFeeFallsOnlyOnTheRest() public {
        market(0.05e18, 0, 0, NONE);
        market(0.01e18, 0, 0, NONE);
        open(2000e6);
        markets[0].lend(200e6);
        markets[1].lend(300e6);
        plan[1][0] = 400e6;
        plan[0][0] = 100e6;
        expectPlan(491e6);
        plan[1] = [399e6, 200e6];
        plan[0][0] = 600e6;
        expectPlan(1113.01e6);
        auditor.auditExit();
        auditor.sweep(Op.Withdraw, 966e6 - 1, 966e6 + 3);
    }

    function testWholePositionIsGivenUpOnlyWhereThatIsCheaper() public {
        market(0.01e18, 900e6, 0, NONE);
        market(0.05e18, 0, 0, NONE);
        open(2000e6);
        (plan[0][0], plan[1][0]) = (100e6, 100e6);
        expectPlan(194e6);
        plan[0][0] = 1000e6;
        expectPlan(990e6);
        auditor.auditPayout(290e6, 15);
        auditor.auditPayout(270e6, 15);
        auditor.run(Op.Redeem, 290e12);
        auditor.auditExit();
    }

    function testSharedThrottleGoesToThePositionsThatFillItBest() public {
        Throttle shared = throttled(1941e6, 0);
        market(0, 1000e6, 0, shared);
        market(0.02e18, 1000e6, 0, shared);
        market(0.04e18, 1000e6, 0, shared);
        market(0.01e18, 1000e6, 0, shared);
        open(4000e6);
        (plan[1][0], plan[2][0]) = (1000e6, 1000e6);
        expectPlan(1940e6);
        auditor.auditExit();
        shared.configure(1951e6, 0);
        auditor.auditExit();
        auditor.auditPayout(900e6, 15);
    }

    function testCalmPartOfAWholeExitLeavesNoDust() public {
        market(0, 700e6, 1000e6, NONE);
        open(1000e6);
        markets[0].lend(600e6);
        plan[0] = [300e6, 700e6];
        expectPlan(825e6);
        auditor.auditExit();
    }

    function testWholeExitPaysMoreStressFeeToFitUnderTheThrottle() public {
        Throttle throttle = throttled(800e6 + 100, 0);
        market(0, 500e6, 1000e6, throttle);
        open(1000e6);
        markets[0].lend(600e6);
        plan[0] = [200e6, 800e6];
        expectPlan(800e6);
        // Even a payout that needs less is charged as little as the throttle allows.
        assertLe(vault.previewWithdraw(600e6), vault.convertToShares(800e6 + 89), "shares burned");
        auditor.auditExit();
        throttle.configure(750e6 + 88, 0);
        plan[0][0] = 1000e6;
        expectPlan(750e6);
        throttle.configure(750e6 - 1, 0);
        auditor.auditExit();
    }

    function testTwoWholeExitsShareWhatTheThrottleLeaves() public {
        Throttle shared = throttled(1650e6 + 200, 0);
        market(0, 600e6, 1000e6, shared);
        market(0, 600e6, 1000e6, shared);
        market(0, 900e6, 0, shared);
        open(3000e6);
        markets[0].lend(600e6);
        markets[1].lend(600e6);
        markets[2].lend(1);
        (plan[0], plan[1]) = ([uint256(400e6), 600e6], [uint256(200e6), 800e6]);
        expectPlan(1650e6);
        auditor.auditExit();
    }

    // The first call rounds in the market's favour, so two calls take a little more or less than one.
    function testWholeExitsAtTheEdgesOfTheCashAndOfTheStressFee() public {
        Market m = crowded(1e12, 1e27);
        // The rate is about to step up.
        token.mint(address(m), m.totalUnits() * 97 / 1e20);
        m.lend(othersWorth(m));
        auditor.auditExit();
        m.repay(1e26);
        m.throttle().configure(0.8e27, 0);
        auditor.auditExit();

        m = crowded(1.37e18, 1e9);
        for (uint256 i; i < 12; i++) {
            m.repay(m.borrows());
            token.mint(address(m), between(1, 1e6));
            while (othersWorth(m) % 2 == 0) token.mint(address(m), 1);
            // One call for everything is stressed by a wei.
            m.lend(othersWorth(m) / 2 + 1);
            uint256 assets = vault.maxWithdraw(address(auditor));
            auditor.sweep(Op.Withdraw, assets, assets);
        }
    }

    // A new vault with `size` in one market, where others have less. The throttle stops a calm whole exit.
    function crowded(uint256 rate, uint128 size) private returns (Market m) {
        delete markets;
        Market.Terms memory terms = Market.Terms(0, 0, 0, 0.5e18, 0, 0.25e18, false, false, 1e30, size / 3);
        m = add(rate, terms, throttled(size / 100 * 95, 0));
        m.supply(size / 100 * 61);
        open(size);
    }

    function othersWorth(Market m) private view returns (uint256) {
        return m.equity() - m.unitsOf(address(vault)) * m.exchangeRate() / 1e18;
    }

    // A market without fees, in which the vault can buy `units` at a high rate.
    function coarse(uint256 unit, uint256 units, Throttle throttle) private {
        add(unit * 1e18, capped(unit * units), throttle);
    }

    function testCoarseMarketSpoilsNoPayoutThatCanDoWithoutIt() public {
        Throttle shared = throttled(1500e6, 0);
        coarse(1e9, 30, shared);
        market(0.01e18, 0, 0, shared);
        coarse(1e6, 700, shared);
        market(0.02e18, 0, 0, shared);
        open(32_700e6);
        plan[1][0] = 100e6;
        expectPlan(99e6);
        (plan[1][0], plan[3][0]) = (1000e6, 520e6);
        expectPlan(1499.6e6);
        (plan[2][0], plan[1][0]) = (700, 700e6);
        expectPlan(1393e6);
        auditor.sweep(Op.Withdraw, 1, 1);
        auditor.auditExit();
        shared.configure(40_000e6, 0);
        plan[0][0] = 29;
        expectPlan(29_000e6);
        auditor.auditExit();
        token.mint(address(vault), 777);
        auditor.auditPayout(777, 0);

        // A market with very many units is coarse too.
        delete markets;
        shared = throttled(900e6, 0);
        add(1e12, capped(1e27), shared).supply(1e27 - 500e6);
        market(0.01e18, 0, 0, shared);
        market(0.03e18, 950e6, 0, NONE);
        open(2500e6);
        (plan[1][0], plan[2][0]) = (909e6, 1000e6);
        expectPlan(1869.91e6);
        auditor.auditPayout(30e6, 6);
        auditor.auditExit();
    }

    function testTinyPositionsAndTinyRemaindersBlockNothing() public {
        market(0.01e18, 0, 0, NONE);
        market(0.02e18, 0, 0, NONE);
        open(1000e6 + 1);
        auditor.sweep(Op.Withdraw, 1, 2);
        auditor.auditExit();
        markets[0].lend(500e6 - 1);
        auditor.sweep(Op.Withdraw, 1, 4);
        auditor.auditExit();
    }

    function testGasWithFourBusyMarkets() public {
        Market.Terms memory terms = Market.Terms(1e9, 3e9, 0.1e18, 0.3e18, 0.004e18, 0.2e18, false, false, 5e29, 2e28);
        for (uint256 i; i < 4; i++) add(1e12 + i * 7777, terms, throttled(4e29, 1e20)).supply(3e29);
        open(8e29);
        terms.supplyCap = 1e30;
        for (uint256 i; i < 4; i++) {
            markets[i].lend(1.2e29);
            terms.exitFee -= 0.0007e18;
            markets[i].setTerms(terms);
        }
        skip(30 days);
        address who = address(auditor);
        measure(abi.encodeCall(vault.totalAssets, ()), VIEWS);
        measure(abi.encodeCall(vault.maxDeposit, (who)), VIEWS);
        measure(abi.encodeCall(vault.maxMint, (who)), VIEWS);
        measure(abi.encodeCall(vault.previewDeposit, (1.9e30)), VIEWS);
        measure(abi.encodeCall(vault.previewMint, (1.8e36)), VIEWS);
        measure(abi.encodeCall(vault.deposit, (1.9e30, bob)), CALLS);
        measure(abi.encodeCall(vault.mint, (1.8e36, bob)), CALLS);
        measure(abi.encodeCall(vault.maxRedeem, (who)), VIEWS);
        measure(abi.encodeCall(vault.maxWithdraw, (who)), VIEWS);
        for (uint256 percent = 89; percent < 100; percent += 10) {
            uint256 assets = vault.maxWithdraw(who) / 100 * percent;
            uint256 shares = vault.maxRedeem(who) / 100 * percent;
            measure(abi.encodeCall(vault.previewWithdraw, (assets)), VIEWS);
            measure(abi.encodeCall(vault.previewRedeem, (shares)), VIEWS);
            measure(abi.encodeCall(vault.withdraw, (assets, bob, who)), CALLS);
            measure(abi.encodeCall(vault.redeem, (shares, bob, who)), CALLS);
        }
        giveShares(alice, vault.maxRedeem(who) / 100 * 95);
        measure(abi.encodeCall(vault.maxWithdraw, (alice)), VIEWS);
    }

    function measure(bytes memory data, uint256 budget) private {
        uint256 state = vm.snapshotState();
        assertLe(gasOf(address(auditor), address(vault), data), budget, "gas");
        vm.revertToState(state);
    }
}
