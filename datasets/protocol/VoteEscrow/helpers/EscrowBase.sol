// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";
import {PlainToken} from "./PlainToken.sol";
import {IEscrow, Register} from "./Register.sol";

abstract contract EscrowBase is Test {
    uint256 internal constant START = 1_800_000_000;
    uint256 internal constant LONGEST = 1460 days;
    uint256 internal constant SUPPLY = 2 ** 80 - 1;

    PlainToken internal token;
    IEscrow internal escrow;
    Register internal register;
    uint256 internal clock; // the optimizer may reuse block.timestamp across a warp
    uint256 internal count;
    mapping(uint256 id => uint256) internal amountOf;
    mapping(uint256 id => uint256) internal endOf;
    mapping(uint256 id => address) internal delegateeOf;

    function setUp() public {
        go(START);
        token = new PlainToken(12);
        escrow = IEscrow(deploy("VoteEscrow", abi.encode(token)));
        register = new Register(escrow);
        token.endow(alice, SUPPLY, address(escrow));
    }

    function go(uint256 time) internal {
        require(time >= clock && time <= 4e9, "the test leaves the stated range of time");
        vm.warp(clock = time);
        vm.roll(time);
    }

    // ---- Calls by alice, which the model follows

    function lock(uint256 amount, uint256 end, address delegatee) internal returns (uint256 id) {
        vm.prank(alice);
        id = escrow.lock(amount, end, delegatee);
        assertEq(id, ++count, "id");
        register.note(id, amountOf[id] = amount, endOf[id] = end, delegateeOf[id] = delegatee);
    }

    function extend(uint256 id, uint256 end) internal {
        vm.prank(alice);
        escrow.extend(id, end);
        register.note(id, amountOf[id], endOf[id] = end, delegateeOf[id]);
    }

    function delegate(uint256 id, address delegatee) internal {
        vm.prank(alice);
        escrow.delegate(id, delegatee);
        register.note(id, amountOf[id], endOf[id], delegateeOf[id] = delegatee);
    }

    function withdraw(uint256 id) internal {
        uint256 before = token.balanceOf(alice);
        vm.prank(alice);
        escrow.withdraw(id);
        assertEq(token.balanceOf(alice) - before, amountOf[id], "tokens returned");
        amountOf[id] = 0;
    }

    // ---- Checks

    function check(uint256 time) internal {
        register.checkVotes(bob, time);
        register.checkVotes(carol, time);
        register.checkTickets(time);
    }

    function checkAround(uint256 time) internal {
        check(time - 1);
        check(time);
    }

    function refuses(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(escrow).call(data);
        require(!ok, string.concat("accepted: ", what));
    }
}
