// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {EscrowBase} from "./helpers/EscrowBase.sol";
import {IEscrow} from "./helpers/Register.sol";
import "./History.t.sol";
import "./Gas.t.sol";

contract CallsTest is EscrowBase {
    function testLockChecksItsArguments() public {
        refuses(alice, abi.encodeCall(IEscrow.lock, (0, START + 9, bob)), "no amount");
        refuses(alice, abi.encodeCall(IEscrow.lock, (1, START, bob)), "an end that is now");
        refuses(alice, abi.encodeCall(IEscrow.lock, (1, START - 1, bob)), "an end in the past");
        refuses(alice, abi.encodeCall(IEscrow.lock, (1, START + LONGEST + 1, bob)), "too long a lock");
        refuses(alice, abi.encodeCall(IEscrow.lock, (1, START + 9 + 2 ** 64, bob)), "a huge end");
        refuses(alice, abi.encodeCall(IEscrow.lock, (1, START + 9, address(0))), "no delegatee");
        refuses(alice, abi.encodeCall(IEscrow.lock, (2 ** 128 + 1, START + 9, bob)), "more than the supply");
        refuses(mallory, abi.encodeCall(IEscrow.lock, (1, START + 9, bob)), "a lock without tokens");
        lock(1, START + 1, bob);
        lock(7, START + LONGEST, carol);
        assertEq(token.balanceOf(address(escrow)), 8, "tokens held");
        go(START + 2);
        checkAround(START);
        check(START + 1);
    }

    function testExtendChecksItsArguments() public {
        lock(5, START + 100, bob);
        lock(3, START + 100, bob);
        go(START + 99);
        refuses(bob, abi.encodeCall(IEscrow.extend, (1, START + 200)), "the delegatee");
        refuses(mallory, abi.encodeCall(IEscrow.extend, (1, START + 200)), "a stranger");
        refuses(alice, abi.encodeCall(IEscrow.extend, (1, START + 100)), "the same end");
        refuses(alice, abi.encodeCall(IEscrow.extend, (1, START + 99)), "an earlier end");
        refuses(alice, abi.encodeCall(IEscrow.extend, (1, clock + LONGEST + 1)), "too long a lock");
        refuses(alice, abi.encodeCall(IEscrow.extend, (1, START + 200 + 2 ** 64)), "a huge end");
        extend(1, START + 101);
        extend(1, clock + LONGEST);
        go(START + 100);
        refuses(alice, abi.encodeCall(IEscrow.extend, (2, START + 200)), "a lock that ends now");
        go(START + 102);
        refuses(alice, abi.encodeCall(IEscrow.extend, (2, START + 200)), "a lock that has ended");
        checkAround(START + 99);
        checkAround(START + 101);
    }

    function testDelegateChecksItsArguments() public {
        lock(5, START + 100, bob);
        go(START + 99);
        refuses(bob, abi.encodeCall(IEscrow.delegate, (1, carol)), "the delegatee");
        refuses(mallory, abi.encodeCall(IEscrow.delegate, (1, carol)), "a stranger");
        refuses(alice, abi.encodeCall(IEscrow.delegate, (1, address(0))), "no delegatee");
        delegate(1, carol);
        go(START + 100);
        refuses(alice, abi.encodeCall(IEscrow.delegate, (1, bob)), "a lock that ends now");
        go(START + 101);
        refuses(alice, abi.encodeCall(IEscrow.delegate, (1, bob)), "a lock that has ended");
        checkAround(START + 99);
        check(START + 100);
    }

    function testOnlyTheOwnerWithdrawsOnceAndFromTheEnd() public {
        lock(5, START + 100, bob);
        lock(9, START + 100, bob);
        extend(2, START + 150);
        go(START + 99);
        refuses(alice, abi.encodeCall(IEscrow.withdraw, (1)), "a second early");
        go(START + 100);
        refuses(bob, abi.encodeCall(IEscrow.withdraw, (1)), "the delegatee");
        refuses(mallory, abi.encodeCall(IEscrow.withdraw, (1)), "a stranger");
        refuses(alice, abi.encodeCall(IEscrow.withdraw, (2)), "the old end");
        withdraw(1);
        refuses(alice, abi.encodeCall(IEscrow.withdraw, (1)), "a second withdrawal");
        refuses(alice, abi.encodeCall(IEscrow.extend, (1, START + 200)), "a withdrawn lock");
        go(START + 999);
        withdraw(2);
        lock(1, START + 1000, bob);
        checkAround(START + 100);
    }

    function testUnknownLocksAreRefused() public {
        lock(5, START + 100, bob);
        uint256[3] memory ids = [uint256(0), 2, 2 ** 128 + 1];
        for (uint256 i; i < 3; i++) {
            refuses(alice, abi.encodeCall(IEscrow.extend, (ids[i], START + 200)), "extend");
            refuses(alice, abi.encodeCall(IEscrow.delegate, (ids[i], carol)), "delegate");
        }
        go(START + 100);
        for (uint256 i; i < 3; i++) refuses(alice, abi.encodeCall(IEscrow.withdraw, (ids[i])), "withdraw");
    }

    function testOwnersShareADelegateeAndGiftsChangeNothing() public {
        lock(5, START + 100, bob);
        vm.prank(alice);
        token.transfer(address(escrow), 1000);
        vm.prank(alice);
        token.transfer(carol, 7);
        vm.prank(carol);
        token.approve(address(escrow), 7);
        vm.prank(carol);
        assertEq(escrow.lock(7, START + 50, bob), 2, "id");
        register.note(2, 7, START + 50, bob);
        go(START + 100);
        refuses(alice, abi.encodeCall(IEscrow.withdraw, (2)), "the owner of another lock");
        vm.prank(carol);
        escrow.withdraw(2);
        assertEq(token.balanceOf(carol), 7, "tokens returned");
        withdraw(1);
        checkAround(START + 50);
        assertEq(escrow.votesAt(alice, START), 0, "votes of an owner");
        assertEq(escrow.votesAt(address(0), START), 0, "votes of nobody");
    }

    function testViewsAnswerForThePastOnly() public {
        lock(5, START + 100, bob);
        go(START + 10);
        uint256[3] memory times = [clock, clock + 1, START + 2 ** 64];
        for (uint256 i; i < 3; i++) {
            refuses(alice, abi.encodeCall(IEscrow.votesAt, (bob, times[i])), "votesAt");
            refuses(alice, abi.encodeCall(IEscrow.totalAt, (times[i])), "totalAt");
            refuses(alice, abi.encodeCall(IEscrow.draw, (times[i], 0)), "draw");
        }
        refuses(alice, abi.encodeCall(IEscrow.draw, (START, 2 ** 128)), "a huge ticket");
        refuses(alice, abi.encodeCall(IEscrow.draw, (START, type(uint256).max)), "the largest ticket");
        check(0);
        check(START - 1);
        check(START + 9);
    }
}
