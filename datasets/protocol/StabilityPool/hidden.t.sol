// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PoolBase} from "./helpers/PoolBase.sol";
import "./Precision.t.sol";
import "./Gas.t.sol";
import "./Sequences.t.sol";

contract BasicRulesTest is PoolBase {
    function testDepositLimits() public {
        refuse(alice, abi.encodeCall(pool.deposit, (0)), "a deposit of zero");
        refuse(alice, abi.encodeCall(pool.deposit, (MAX + 1)), "a deposit above MAX");
        refuse(alice, abi.encodeCall(pool.deposit, (MAX + 6)), "a deposit above MAX");
        refuse(admin, abi.encodeCall(pool.deposit, (1)), "a deposit without tokens");
        join(ALICE, MAX - 10);
        deposit(BOB, 4);
        refuse(carol, abi.encodeCall(pool.deposit, (7)), "deposits that add up to more than MAX");
        deposit(CAROL, 6);
        refuse(carol, abi.encodeCall(pool.deposit, (1)), "a deposit into a full pool");
        assertEq(stable.balanceOf(carol), PURSE - 6, "stablecoin taken");
        liquidate(3, 0);
        withdraw(BOB, 1);
        refuse(carol, abi.encodeCall(pool.deposit, (5)), "more than the room made");
        join(CAROL, 4);
        closeOut();
    }

    function testDepositsBecomeActiveOnTheHour() public {
        deposit(ALICE, 700);
        pass(untilHour() - 1);
        deposit(BOB, 200);
        deposit(ALICE, 100);
        checkAll();
        refuse(liquidator, abi.encodeCall(pool.liquidate, (1, 1)), "a liquidation of waiting deposits");
        pass(1);
        checkAll();
        assertEq(pool.activeOf(alice), 800, "active");
        deposit(ALICE, 50);
        deposit(CAROL, 5000);
        liquidate(500, 1e9);
        checkAll();
        pass(1 hours - 1);
        liquidate(100, 1e9);
        checkAll();
        pass(1);
        liquidate(5000, 1e9);
        closeOut();
    }

    function testWithdrawalTakesWaitingFirstAndStopsAtTheViews() public {
        refuse(alice, abi.encodeCall(pool.withdraw, (1)), "a withdrawal without a deposit");
        deposit(BOB, 2000);
        join(ALICE, 1000);
        liquidate(1000, 9000);
        deposit(ALICE, 100);
        uint256 active = pool.activeOf(alice);
        refuse(alice, abi.encodeCall(pool.withdraw, (0)), "a withdrawal of zero");
        refuse(alice, abi.encodeCall(pool.withdraw, (active + 101)), "a withdrawal above the views");
        refuse(alice, abi.encodeCall(pool.withdraw, (MAX + 2)), "a withdrawal above MAX");
        refuse(alice, abi.encodeCall(pool.withdraw, (type(uint256).max)), "the largest withdrawal");
        withdraw(ALICE, 30);
        assertEq(pool.activeOf(alice), active, "active");
        checkAll();
        withdraw(ALICE, 75);
        assertEq(pool.activeOf(alice), active - 5, "active");
        assertEq(stable.balanceOf(alice), PURSE - 995, "stablecoin sent");
        assertEq(collateral.balanceOf(alice), 0, "collateral sent without a claim");
        // The hour's deposits were all taken back; later ones are not affected.
        pass(2 hours);
        join(CAROL, 77);
        liquidate(500, 1e9);
        closeOut();
        refuse(alice, abi.encodeCall(pool.withdraw, (1)), "a withdrawal of a fraction");
    }

    function testLiquidationLimits() public {
        join(ALICE, 1000);
        deposit(BOB, 1000);
        collateral.endow(funder, 1, address(pool));
        refuse(funder, abi.encodeCall(pool.liquidate, (1, 1)), "a liquidation by the funder");
        refuse(alice, abi.encodeCall(pool.liquidate, (1, 0)), "a liquidation by a depositor");
        refuse(address(0x1111), abi.encodeCall(pool.liquidate, (1, 0)), "a liquidation by a stranger");
        refuse(liquidator, abi.encodeCall(pool.liquidate, (0, 1)), "a debt of zero");
        refuse(liquidator, abi.encodeCall(pool.liquidate, (1001, 1)), "a debt above the active deposits");
        refuse(liquidator, abi.encodeCall(pool.liquidate, (MAX + 2, 1)), "a debt above MAX");
        refuse(liquidator, abi.encodeCall(pool.liquidate, (1, MAX + 1)), "a payment above MAX");
        liquidate(1, 0);
        refuse(liquidator, abi.encodeCall(pool.liquidate, (1, MAX + 1)), "a payment above MAX");
        liquidate(999, MAX);
        assertEq(stable.balanceOf(liquidator), 1000, "debt sent");
        assertEq(collateral.balanceOf(liquidator), PURSE - MAX, "payment taken");
        refuse(liquidator, abi.encodeCall(pool.liquidate, (1, 1)), "a liquidation of an empty pool");
        closeOut();
    }

    function testFundingLimits() public {
        join(ALICE, 1);
        reward.endow(liquidator, 1, address(pool));
        reward.endow(admin, 1, address(pool));
        reward.endow(address(this), 1, address(pool));
        refuse(liquidator, abi.encodeCall(pool.fund, (1, 1)), "funding by the liquidator");
        refuse(admin, abi.encodeCall(pool.fund, (1, 1)), "funding by a stranger");
        refuse(address(this), abi.encodeCall(pool.fund, (1, 1)), "funding by the deployer");
        refuse(funder, abi.encodeCall(pool.fund, (0, 1)), "funding of zero");
        refuse(funder, abi.encodeCall(pool.fund, (1, 0)), "a duration of zero");
        refuse(funder, abi.encodeCall(pool.fund, (1, 365 days + 1)), "a duration above 365 days");
        refuse(funder, abi.encodeCall(pool.fund, (MAX + 1, 100)), "funding above MAX");
        fund(MAX - 100, 1);
        pass(1);
        claim(ALICE);
        fund(40, 365 days);
        refuse(funder, abi.encodeCall(pool.fund, (61, 100)), "fundings that add up to more than MAX");
        fund(60, 365 days);
        refuse(funder, abi.encodeCall(pool.fund, (1, 100)), "funding once MAX is reached");
        assertEq(reward.balanceOf(funder), PURSE - MAX, "reward taken");
        pass(100 days);
        checkAll();
        pass(300 days);
        closeOut();
    }

    function testClaimPaysTheViewsOnce() public {
        claim(ALICE);
        deposit(BOB, 2e18);
        join(ALICE, 5e18);
        fund(1e20, 1 days);
        pass(5000);
        liquidate(1e18, 3e20);
        deposit(ALICE, 1);
        withdraw(ALICE, 2);
        assertEq(collateral.balanceOf(alice) + reward.balanceOf(alice), 0, "earnings sent without a claim");
        claim(ALICE);
        assertEq(pool.collateralOf(alice), 0, "collateral after a claim");
        assertEq(pool.rewardOf(alice), 0, "reward after a claim");
        claim(ALICE);
        withdrawAll(BOB);
        pass(5000);
        closeOut();
    }

    function testStreamStandsStillWhileNothingIsActive() public {
        fund(1e24, 10 hours);
        pass(30 hours + 17);
        deposit(ALICE, 1e18);
        pass(untilHour() + 2 hours + 5);
        checkAll();
        withdrawAll(ALICE);
        pass(50 hours);
        join(BOB, 3);
        pass(100);
        deposit(CAROL, 7e18);
        pass(100);
        liquidateDownTo(0, 1e18);
        pass(100);
        checkAll();
        pass(3 hours);
        checkAll();
        liquidateDownTo(0, 5);
        pass(1 days);
        fund(1e20, 3 hours);
        pass(1 days);
        deposit(MALLORY, 9);
        pass(untilHour() + 3 hours - 1);
        checkAll();
        pass(1);
        checkAll();
        pass(1);
        closeOut();
    }

    function testStreamIsSplitAtAnHourThatNobodyMarks() public {
        join(ALICE, 1e18);
        fund(1e27, 5 hours);
        pass(600);
        deposit(BOB, 3e18);
        pass(2 hours);
        checkAll();
        deposit(CAROL, 4e18);
        pass(400 days);
        checkAll();
        // This stream ends before the waiting deposit joins.
        deposit(MALLORY, 1e30);
        fund(1e27, 60);
        pass(2 hours);
        checkAll();
        // The clock passes 32 bits and nears 40.
        pass((1 << 40) - block.timestamp - 10 days);
        fund(1e27, 1 days);
        deposit(ALICE, 1e30);
        pass(5 hours);
        closeOut();
    }

    function testOnlyLiquidationsRoundActiveDeposits() public {
        reseed(1);
        fund(1e30, 30 days);
        join(ALICE, 1e30 + 7);
        for (uint256 i; i < 8; i++) {
            liquidateDownTo(anyScale(1, ideal.active - 1), 1e18);
            uint256 who = i % 3;
            uint256 active = pool.activeOf(user(who));
            uint256 other = pool.activeOf(user((who + 2) % 3));
            uint256 amount = anyScale(10, MAX / 16);
            deposit(who, amount);
            assertEq(pool.activeOf(user(who)), active, "after a deposit");
            pass(untilHour());
            assertEq(pool.activeOf(user(who)), active + amount, "after the hour");
            claim(who);
            assertEq(pool.activeOf(user(who)), active + amount, "after a claim");
            withdraw(who, amount / 3);
            assertEq(pool.activeOf(user(who)), active + amount - amount / 3, "after a withdrawal");
            join(MALLORY, amount);
            withdraw(MALLORY, amount);
            assertEq(pool.activeOf(user((who + 2) % 3)), other, "a bystander");
        }
        closeOut();
    }

    function testDonationsAndSharedTokensChangeNothing() public {
        for (uint256 i; i < 2; i++) {
            uint256 state = vm.snapshotState();
            open(i == 0 ? stable : collateral);
            stable.mint(address(pool), MAX);
            collateral.mint(address(pool), 1e20);
            fund(1e21, 1 days);
            deposit(BOB, 1e18);
            join(ALICE, 2e18);
            pass(1 hours);
            refuse(liquidator, abi.encodeCall(pool.liquidate, (3e18 + 1, 0)), "a debt paid from other tokens");
            liquidateDownTo(0, 1e19);
            join(BOB, 5);
            pass(1 hours);
            uint256 held = stable.balanceOf(alice) + collateral.balanceOf(alice);
            claim(ALICE);
            held += collateralClaimed[ALICE] + rewardClaimed[ALICE];
            assertEq(stable.balanceOf(alice) + collateral.balanceOf(alice), held, "earnings received");
            checkAll();
            vm.revertToState(state);
        }
    }
}
