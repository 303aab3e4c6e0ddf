// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {PriceFeed} from "../src/PriceFeed.sol";

interface ILendingMarket {
    function lend(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function collect() external returns (uint256);
    function stakeOf(address lender) external view returns (uint256);
    function pledge(uint256 amount) external;
    function borrow(uint256 amount) external;
    function repay(uint256 amount) external;
    function liquidate(address borrower, uint256 most) external returns (uint256, uint256);
    function debtOf(address borrower) external view returns (uint256);
}

contract LendingMarketTest is Test {
    PlainToken asset = new PlainToken(18);
    PlainToken collateral = new PlainToken(18);
    PriceFeed feed;
    ILendingMarket market;

    function setUp() public {
        vm.warp(1_800_000_000);
        feed = new PriceFeed(100e18);
        market = ILendingMarket(deploy("LendingMarket", abi.encode(asset, collateral, feed, 0)));
        asset.endow(alice, 1000e18, address(market));
        asset.endow(bob, 0, address(market));
        asset.endow(carol, 1000e18, address(market));
        collateral.endow(bob, 10e18, address(market));
        vm.prank(alice);
        market.lend(1000e18);
        skip(3 hours);
        vm.startPrank(bob);
        market.pledge(10e18);
        market.borrow(800e18);
        vm.stopPrank();
    }

    function testBorrowAndRepay() public {
        assertEq(asset.balanceOf(bob), 800e18, "borrowed");
        vm.prank(bob);
        market.repay(300e18);
        assertEq(market.debtOf(bob), 500e18, "debt");
    }

    function testWithdrawAndCollect() public {
        vm.prank(alice);
        market.withdraw(150e18);
        skip(3 hours);
        vm.prank(alice);
        market.collect();
        assertNear(asset.balanceOf(alice), 150e18, 1e12, 1e12, "collected");
        assertNear(market.stakeOf(alice), 850e18, 1e12, 1e12, "stake");
    }

    function testLiquidateABadLoan() public {
        feed.post(50e18);
        vm.prank(carol);
        (uint256 paid, uint256 seized) = market.liquidate(bob, 10e18);
        assertEq(seized, 10e18, "seized");
        assertNear(paid, 483e18, 7e18, 8e18, "paid");
        assertNear(market.stakeOf(alice), 200e18 + paid, 1e12, 1e12, "stake");
    }
}
