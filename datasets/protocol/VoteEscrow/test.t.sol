// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IVoteEscrow {
    function lock(uint256 amount, uint256 end, address delegatee) external returns (uint256 id);
    function extend(uint256 id, uint256 end) external;
    function delegate(uint256 id, address delegatee) external;
    function withdraw(uint256 id) external;
    function votesAt(address delegatee, uint256 time) external view returns (uint256);
    function totalAt(uint256 time) external view returns (uint256);
    function draw(uint256 time, uint256 ticket) external view returns (uint256 id, uint256 first, uint256 size);
}

contract VoteEscrowTest is Test {
    uint256 constant START = 1_800_000_000;
    PlainToken token;
    IVoteEscrow escrow;

    function setUp() public {
        vm.warp(START);
        token = new PlainToken(12);
        escrow = IVoteEscrow(deploy("VoteEscrow", abi.encode(token)));
        token.endow(alice, 1000, address(escrow));
        vm.prank(alice);
        escrow.lock(10, START + 100, bob);
    }

    function testPowerDecaysAndTheTokensComeBack() public {
        vm.warp(START + 101);
        assertEq(escrow.votesAt(bob, START), 1000, "votes at the start");
        assertEq(escrow.totalAt(START + 99), 10, "total in the last second");
        assertEq(escrow.totalAt(START + 100), 0, "total at the end");
        vm.prank(alice);
        escrow.withdraw(1);
        assertEq(token.balanceOf(alice), 1000, "balance");
    }

    function testChangesLeaveThePastAlone() public {
        vm.warp(START + 40);
        vm.prank(alice);
        escrow.extend(1, START + 200);
        vm.prank(alice);
        escrow.delegate(1, carol);
        vm.warp(START + 41);
        assertEq(escrow.votesAt(bob, START + 39), 610, "bob before");
        assertEq(escrow.votesAt(bob, START + 40), 0, "bob after");
        assertEq(escrow.votesAt(carol, START + 40), 1600, "carol after");
    }

    function testEachLockHoldsAsManyTicketsAsItHasPower() public {
        vm.prank(alice);
        assertEq(escrow.lock(3, START + 70, carol), 2, "id");
        vm.warp(START + 500);
        uint256[3] memory held;
        for (uint256 ticket; ticket < escrow.totalAt(START + 50);) {
            (uint256 id, uint256 first, uint256 size) = escrow.draw(START + 50, ticket);
            assertEq(first, ticket, "first ticket of the run");
            held[id] += size;
            ticket += size;
        }
        assertEq(held[1], 500, "tickets of lock 1");
        assertEq(held[2], 60, "tickets of lock 2");
    }
}
