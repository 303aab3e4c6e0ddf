// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {ElasticToken} from "../src/ElasticToken.sol";

interface IStreams {
    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id);
    function topUp(uint256 id, uint256 amount) external;
    function cancel(uint256 id) external;
    function withdraw(uint256 id, address to) external returns (uint256 amount);
    function refund(uint256 id, address to) external returns (uint256 amount);
    function sweep(address to) external returns (uint256 amount);
    function sync() external;
    function balances(uint256 id) external view returns (uint256 due, uint256 locked);
    function surplus() external view returns (uint256 shares);
    function withdrawable(uint256 id, address to) external view returns (uint256 amount);
    function refundable(uint256 id, address to) external view returns (uint256 amount);
}

contract RebasingStreamsTest is Test {
    ElasticToken token;
    IStreams streams;
    uint256 id;

    // One share is worth one token, and Alice streams 1000 to Bob over 100 seconds.
    function setUp() public {
        vm.warp(1000);
        token = new ElasticToken();
        token.issue(alice, 1e6 - 1);
        token.rebase(1e6);
        streams = IStreams(deploy("RebasingStreams", abi.encode(token, admin)));
        vm.startPrank(alice);
        token.approve(address(streams), type(uint256).max);
        id = streams.create(bob, 1000, 1000, 1000, 1100);
        vm.stopPrank();
    }

    function testPaysTheRecipientAtTheEnd() public {
        skip(100);
        token.rebase(2e6);
        assertEq(streams.withdrawable(id, bob), 2000, "withdrawable");
        vm.prank(bob);
        assertEq(streams.withdraw(id, bob), 2000, "amount");
        assertEq(token.balanceOf(bob), 2000, "balance");
    }

    function testCancelSplitsTheStream() public {
        skip(25);
        vm.prank(alice);
        streams.cancel(id);
        skip(100);
        (uint256 due, uint256 locked) = streams.balances(id);
        assertNear(due, 250, 1, 0, "due");
        assertNear(locked, 750, 1, 0, "locked");
        vm.prank(alice);
        assertEq(streams.refund(id, carol), locked, "refund");
    }

    function testTheStewardSweepsAGift() public {
        vm.prank(alice);
        token.transfer(address(streams), 70);
        vm.prank(admin);
        assertNear(streams.sweep(carol), 70, 1, 0, "swept");
    }
}
