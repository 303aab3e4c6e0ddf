// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";
import "./Liquidations.t.sol";
import "./Lenders.t.sol";
import "./Foresight.t.sol";
import "./Sequences.t.sol";
import "./Gas.t.sol";

contract BasicLoansTest is MarketBase {
    function testBorrowingStopsAtEightyPercent() public {
        open(2e18, 0, 1e24);
        refuse(bob, abi.encodeCall(market.borrow, (1)), "a loan without collateral");
        pledge(bob, 400e18);
        pledge(bob, 600e18);
        refuse(bob, abi.encodeCall(market.borrow, (1600e18 + 1)), "a loan over the limit");
        borrow(bob, 1000e18);
        borrow(bob, 600e18);
        refuse(bob, abi.encodeCall(market.borrow, (1)), "one unit over the limit");
        refuse(bob, abi.encodeCall(market.release, (1)), "a release at the limit");
        assertEq(market.debtOf(bob), 1600e18, "debt");
        assertEq(market.collateralOf(bob), 1000e18, "collateral");
        assertEq(asset.balanceOf(bob), PURSE + 1600e18, "asset sent");
        assertEq(collateral.balanceOf(bob), PURSE - 1000e18, "collateral taken");
        post(4e18);
        refuse(bob, abi.encodeCall(market.release, (500e18 + 1)), "a release past the limit");
        release(bob, 500e18);
        assertEq(collateral.balanceOf(bob), PURSE - 500e18, "collateral sent");
        post(0.3e18);
        pledge(carol, 25); // Worth 7.5 units.
        borrow(carol, 6);
        refuse(carol, abi.encodeCall(market.borrow, (1)), "a tiny loan over the limit");
    }

    function testRepayAndRelease() public {
        open(1e18, 0, 1000e18);
        pledge(carol, 77e18);
        loan(bob, 2000e18, 1000e18);
        repay(bob, 1);
        repay(bob, 300e18);
        assertEq(market.debtOf(bob), 700e18 - 1, "debt");
        repay(bob, ALL);
        assertEq(market.debtOf(bob), 0, "debt");
        assertEq(asset.balanceOf(bob), PURSE, "the borrower's asset");
        refuse(bob, abi.encodeCall(market.release, (2000e18 + 1)), "a release of another's collateral");
        release(bob, 2000e18);
        assertEq(market.collateralOf(bob), 0, "collateral");
        about(yardstick(), 1000e18, "stake");
        vm.prank(admin);
        vm.expectRevert();
        market.lend(1e18);
        vm.prank(admin);
        vm.expectRevert();
        market.pledge(1e18);
    }

    function testInterestCompoundsAndGoesToLenders() public {
        open(1e18, TOP_RATE, 1e24);
        loan(bob, 1e28, 1e23);
        skip(365 days);
        uint256 year = grown(1e27, 365 days);
        about(market.debtOf(bob), 1e23 * year / 1e27, "debt after a year");
        loan(carol, 1e28, 5e23);
        repay(bob, 1e23);
        uint256 rest = 1e23 * year / 1e27 - 1e23;
        skip(8 * 365 days);
        about(market.debtOf(bob), grown(rest, 8 * 365 days), "debt after nine years");
        about(market.debtOf(carol), grown(5e23, 8 * 365 days), "the later debt");
        uint256 debt = market.debtOf(bob);
        about(yardstick(), 5e23 + debt + market.debtOf(carol), "stake");
        repay(bob, debt);
        assertEq(market.debtOf(bob), 0, "debt");
        release(bob, 1e28);
    }

    function testDustLoansOweWhatTheyTook() public {
        open(1e18, TOP_RATE, 1e6);
        skip(9 * 365 days);
        pledge(mallory, 1e9);
        for (uint256 i; i < 20; i++) borrow(mallory, 3);
        atLeast(market.debtOf(mallory), 60, "debt");
        borrow(mallory, 10_000);
        for (uint256 i; i < 20; i++) repay(mallory, 1);
        atLeast(market.debtOf(mallory), 10_040, "debt");
        repay(mallory, ALL);
        atLeast(asset.balanceOf(address(market)), 1e6, "cash");
        atLeast(yardstick(), 1e6, "stake");
    }

    function testGiftsChangeNothing() public {
        open(1e18, 0, 1000e18);
        loan(bob, 1000e18, 500e18);
        asset.mint(address(market), 1e24);
        collateral.mint(address(market), 1e24);
        lend(carol, 10e18);
        skip(REST);
        about(yardstick(), 1000e18, "stake");
        about(market.stakeOf(carol), 10e18, "the new stake");
        assertEq(market.collateralOf(bob), 1000e18, "collateral");
    }

    function grown(uint256 amount, uint256 duration) private pure returns (uint256) {
        uint256 exponent = (TOP_RATE - TOP_RATE * TOP_RATE / 2e27) * duration;
        uint256 term = amount;
        for (uint256 n = 1; term != 0; n++) amount += term = term * exponent / 1e27 / n;
        return amount;
    }
}
