// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Asset} from "../src/Asset.sol";

interface IQueue {
    function deposit(uint256 assets) external returns (uint256 shares);
    function request(uint256 lane, uint256 shares) external returns (uint256 id);
    function cancel(uint256 id, uint256 most) external returns (uint256 returned);
    function claim(uint256 id) external returns (uint256 assets);
    function report(uint256 assets) external;
    function fill(uint256 limit) external returns (uint256 assets);
    function price() external view returns (uint256);
    function balanceOf(address holder) external view returns (uint256);
    function freeShares() external view returns (uint256);
    function waitingShares() external view returns (uint256);
    function head(uint256 lane) external view returns (uint256 id);
    function needed(uint256 id) external view returns (uint256 limit);
    function status(uint256 id) external view returns (address owner, uint256 shares, uint256 rate, uint256 claimable);
}

contract WithdrawalQueueTest is Test {
    Asset asset;
    IQueue queue;

    function setUp() public {
        asset = new Asset();
        queue = IQueue(deploy("WithdrawalQueue", abi.encode(asset, admin)));
        address[3] memory all = [admin, alice, bob];
        for (uint256 i; i < 3; i++) {
            asset.mint(all[i], 100e18);
            vm.prank(all[i]);
            asset.approve(address(queue), type(uint256).max);
        }
        vm.prank(alice);
        queue.deposit(100e18);
        vm.prank(bob);
        queue.deposit(100e18);
        vm.prank(alice);
        assertEq(queue.request(0, 100e18), 1, "id");
    }

    function testRequestIsFilledAndClaimed() public {
        vm.startPrank(admin);
        queue.report(200e18);
        assertEq(queue.needed(1), 100e18, "needed");
        assertEq(queue.fill(150e18), 100e18, "cost");
        vm.stopPrank();
        vm.prank(alice);
        queue.claim(1);
        assertEq(asset.balanceOf(alice), 100e18, "paid");
    }

    function testLossIsShared() public {
        vm.startPrank(admin);
        queue.report(100e18);
        queue.fill(20e18);
        (, uint256 shares, uint256 rate, uint256 claimable) = queue.status(1);
        assertEq(shares, 60e18, "waiting");
        assertEq(rate, 0.5e18, "rate");
        assertEq(claimable, 20e18, "claimable");
    }

    function testLanesTakeTurns() public {
        vm.prank(bob);
        queue.request(2, 50e18);
        vm.startPrank(admin);
        queue.report(200e18);
        queue.fill(40e18);
        (, uint256 shares,,) = queue.status(2);
        assertEq(shares, 40e18, "waiting");
        assertEq(queue.head(2), 2, "head");
    }

    function testGainGoesToFreeShares() public {
        vm.prank(admin);
        queue.report(300e18);
        assertEq(queue.price(), 2e18, "price");
        vm.prank(alice);
        assertEq(queue.cancel(1, 100e18), 50e18, "returned");
    }
}
