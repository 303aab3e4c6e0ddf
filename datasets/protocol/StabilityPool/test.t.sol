// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IStabilityPool {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid);
    function liquidate(uint256 debt, uint256 payment) external;
    function fund(uint256 amount, uint256 duration) external;
    function waitingOf(address who) external view returns (uint256);
    function activeOf(address who) external view returns (uint256);
    function collateralOf(address who) external view returns (uint256);
    function rewardOf(address who) external view returns (uint256);
    function totalActive() external view returns (uint256);
}

contract StabilityPoolTest is Test {
    PlainToken stable = new PlainToken(18);
    PlainToken collateral = new PlainToken(18);
    PlainToken reward = new PlainToken(18);
    IStabilityPool pool;

    function setUp() public {
        vm.warp(500_000 hours);
        pool = IStabilityPool(deploy("StabilityPool", abi.encode(stable, collateral, reward, admin, admin)));
        stable.endow(alice, 300e18, address(pool));
        stable.endow(bob, 100e18, address(pool));
        collateral.endow(admin, 8e18, address(pool));
        reward.endow(admin, 80e18, address(pool));
        vm.prank(alice);
        pool.deposit(300e18);
        vm.prank(bob);
        pool.deposit(100e18);
    }

    function testDepositsBecomeActiveAndCanBeWithdrawn() public {
        assertEq(pool.waitingOf(alice), 300e18, "waiting");
        skip(1 hours);
        assertEq(pool.activeOf(alice), 300e18, "active");
        vm.prank(alice);
        pool.withdraw(300e18);
        assertEq(stable.balanceOf(alice), 300e18, "withdrawn");
        assertEq(pool.totalActive(), 100e18, "total");
    }

    function testLiquidationIsShared() public {
        skip(1 hours);
        vm.prank(admin);
        pool.liquidate(200e18, 8e18);
        assertEq(stable.balanceOf(admin), 200e18, "debt");
        assertNear(pool.activeOf(alice), 150e18, 2, 0, "active");
        assertNear(pool.collateralOf(bob), 2e18, 2, 0, "collateral");
    }

    function testRewardIsStreamedAndClaimed() public {
        skip(1 hours);
        vm.prank(admin);
        pool.fund(80e18, 10 days);
        skip(5 days);
        vm.prank(alice);
        (, uint256 paid) = pool.claim();
        assertNear(paid, 30e18, 2, 0, "reward");
        assertEq(reward.balanceOf(alice), paid, "paid");
    }
}
