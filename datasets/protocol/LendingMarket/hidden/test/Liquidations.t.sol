// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";

contract CloseOutTest is MarketBase {
    function testOnlyAboveNinetyPercent() public {
        open(2e18, 0, 1e24);
        loan(bob, 1000e18, 900e18);
        pledge(carol, 1e18);
        refuse(keeper, abi.encodeCall(market.liquidate, (carol, 1e18)), "a liquidation without debt");
        post(1e18);
        refuse(keeper, abi.encodeCall(market.liquidate, (bob, 1e18)), "a liquidation at 90%");
        post(1e18 - 1);
        liquidate(bob, 500e18);
        refuse(keeper, abi.encodeCall(market.liquidate, (bob, 1e18)), "a liquidation of a healed loan");
    }

    function testInterestAloneMakesALoanGoBad() public {
        open(1e18, TOP_RATE, 1000e18);
        loan(bob, 1000e18, 799e18);
        uint256 last = yardstick();
        for (uint256 i; i < 40; i++) {
            skip(i == 0 ? 85 days : 1 days);
            uint256 next = yardstick();
            atLeast(next, last, "the yardstick at a still price");
            last = next;
        }
        (uint256 paid,) = liquidate(bob, ALL);
        about(last, 201e18 + paid, "the stake before the liquidation");
        about(yardstick(), last, "the stake after it");
    }

    function testStakesForetellLiquidationsAtEveryDepth() public {
        open(2e18, 0, 1000e18);
        loan(bob, 1000e18, 1000e18);
        uint64[11] memory prices =
            [uint64(1.11e18), 1.05e18, 1.04e18, 1.03e18, 1.025e18, 1.021e18, 1.02e18, 1.015e18, 1e18, 0.6e18, 1e14];
        for (uint256 i; i < prices.length; i++) {
            uint256 snapshot = vm.snapshotState();
            post(prices[i]);
            uint256 stake = yardstick();
            (uint256 paid,) = liquidate(bob, 7e18);
            about(yardstick(), stake, "the stake after a partial liquidation");
            if (unhealthy(bob)) {
                (uint256 more,) = liquidate(bob, ALL);
                paid += more;
            }
            about(paid + market.debtOf(bob), stake, "what the loan brings");
            about(yardstick(), stake, "the stake after the liquidations");
            vm.revertToState(snapshot);
        }
    }

    // Loans a third of a percent apart, on both sides of the point at which they stop paying in full.
    function testStakesAreTrueWithManyLoansNearTheEdge() public {
        uint112[3] memory prices = [uint112(3e3), 1.7e18, 4e32];
        for (uint256 k; k < 3; k++) {
            uint256 debt = k == 0 ? 1e13 : 1e28;
            open(uint256(prices[k]) * 2, 0, debt * 14);
            for (uint256 i; i < 14; i++) loan(user(i), debt * (3027 + i * 10) / 3000 * 1e18 / prices[k], debt);
            post(prices[k]);
            uint256 stake = yardstick();
            for (uint256 i; i < 14; i++) liquidate(user(i), ALL);
            about(asset.balanceOf(address(market)), stake, "what the loans bring");
            about(yardstick(), stake, "stake");
        }
    }

    // The price halves in small steps, so that a design that sorts loans into bands meets the edge of each.
    function testALoanNeverCountsForMoreThanItsDebt() public {
        open(2e18, 0, 1000e18);
        loan(bob, 1000e18, 1000e18);
        for (uint256 next = 1e18; next > 0.5e18; next = next * 993 / 1000) {
            post(next);
            pledge(bob, 1030e36 / next - market.collateralOf(bob));
            assertLe(yardstick(), 1000e18 + slack(1000e18), "stake");
        }
    }

    // The collateral is worth less than 102% of the debt by under a trillionth.
    function testALoanShortByAHairLeavesNoDebt() public {
        uint256 pledged = 2 ** 41;
        open(1e33, 0, 1e27);
        loan(bob, pledged, 1e27);
        post(1.02e45 / (pledged + 1) + 1);
        liquidate(bob, ALL);
        assertEq(market.debtOf(bob), 0, "debt");
    }

    function testSlicesTakeNothingFromLenders() public {
        // Collateral that is much finer than the asset, about as fine, and coarser.
        uint72[3] memory prices = [uint72(1e15), 1e18, 7e18];
        for (uint256 k; k < 6; k++) {
            uint256 base = prices[k / 2];
            open(base * 2, 0, 1e6);
            loan(mallory, 1e24 / base, k % 2 == 0 ? 1e6 : 970_000);
            post(k % 2 == 0 ? base * 7 / 10 : base);
            uint256 stake = yardstick();
            for (uint256 i; i < 25; i++) {
                require(attempt(mallory, abi.encodeCall(market.liquidate, (mallory, k < 2 ? 990 : 1))), "refused");
            }
            atLeast(yardstick(), stake, "the stake after the slices");
            liquidate(mallory, ALL);
            atLeast(asset.balanceOf(address(market)), stake, "what the loan brings");
        }
    }

    function testASliverDoesNotWriteOffTheLoan() public {
        open(1e18, 0, 1000e18);
        loan(mallory, 1000e18, 800e18);
        post(0.2e18);
        liquidate(mallory, 1e6);
        repay(mallory, 1);
        post(1e18);
        about(market.debtOf(mallory), 800e18, "debt");
        about(yardstick(), 1000e18, "the stake after the recovery");
    }

    function testLoansOfAFewCoarseUnits() public {
        open(1e33, 0, 1e17);
        loan(bob, 1, 8e14);
        loan(carol, 3, 24e14);
        loan(mallory, 2, 16e14);
        post(0.88e33);
        liquidate(bob, 1);
        liquidate(carol, ALL);
        about(yardstick(), 1e17, "stake");
        post(0.5e33);
        uint256 stake = yardstick();
        liquidate(mallory, 1);
        liquidate(mallory, 1);
        about(yardstick(), stake, "stake");
    }

    function testWorthlessCollateralCanBeCleared() public {
        open(1e33, 0, 1e28);
        loan(bob, 1e12, 8e26);
        post(1e3);
        about(yardstick(), 92e26, "stake");
        liquidate(bob, ALL);
        post(1e33);
        about(yardstick(), 92e26, "the stake after the loan is gone");
        loan(bob, 1e12, 1e26);
        assertEq(market.debtOf(bob), 1e26, "the next debt");
    }
}
