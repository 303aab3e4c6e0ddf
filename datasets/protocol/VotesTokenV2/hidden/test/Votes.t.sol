// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Harness.sol";

contract VotesTest is Harness {
    function testTheBlockOfTheUpgradeCountsCallsOnBothSides() public {
        give(alice, 100);
        give(bob, 50);
        send(alice, carol, 30);
        upgrade();
        send(bob, alice, 5);
        choose(carol, bob);
        rollTo(START + 9);
        send(treasury, alice, 1);
        address[5] memory all = [alice, bob, carol, treasury, address(0)];
        for (uint256 i; i < all.length; i++) checkAll(all[i]);
    }

    function testOnlyFinishedBlocksSinceTheUpgradeAreAnswered() public {
        give(alice, 100);
        rollTo(START + 10);
        upgrade();
        refused(bob, abi.encodeCall(votes.getPastVotes, (alice, START + 10)), "the unfinished block of the upgrade");
        rollTo(START + 20);
        send(alice, bob, 1);
        uint256[6] memory bad = [0, START + 9, START + 20, START + 21, 2 ** 32 + START + 10, type(uint256).max];
        for (uint256 i; i < bad.length; i++) {
            refused(bob, abi.encodeCall(votes.getPastVotes, (alice, bad[i])), "a block out of range");
            refused(bob, abi.encodeCall(votes.getPastVotes, (carol, bad[i])), "a block out of range, for a stranger");
        }
        checkAt(alice, START + 10);
        checkAt(alice, START + 19);
    }

    function testHoldersWhoSentInV1HaveACleanHistory() public {
        for (uint256 i; i < 4; i++) {
            vm.warp(block.timestamp * 3 + i);
            give(user(i), 1e26 + i);
            send(user(i), alice, i == 3 ? held[user(i)] : 1);
        }
        upgrade();
        step();
        send(user(0), user(3), 9);
        step();
        choose(user(1), user(0));
        for (uint256 i; i < 4; i++) checkAll(user(i));
    }

    function testVotesAreNotPassedOn() public {
        give(alice, 100);
        give(bob, 20);
        give(carol, 3);
        upgrade();
        refused(alice, abi.encodeCall(votes.delegate, (address(0))), "no delegate");
        address[7] memory holders = [alice, bob, carol, alice, bob, bob, mallory];
        address[7] memory targets = [bob, carol, alice, bob, bob, alice, mallory];
        for (uint256 i; i < holders.length; i++) {
            step();
            choose(holders[i], targets[i]);
            checkNow(holders[i]);
            step();
            send(alice, bob, i + 1);
        }
        checkAll(alice);
        checkAll(bob);
        checkAll(carol);
    }

    function testTransfersThatMoveNoVotes() public {
        give(alice, 1e26);
        give(bob, 1e26);
        upgrade();
        choose(bob, carol);
        choose(treasury, carol);
        for (uint256 i; i < 9; i++) {
            step();
            send(alice, alice, held[alice] / (i + 1));
            send(treasury, bob, 1e25 + i);
            send(alice, bob, 0);
            send(bob, alice, 3e24 + i);
        }
        checkAll(alice);
        checkAll(carol);
    }

    function testTheWholeSupplyUpToTheLastBlock() public {
        upgrade();
        address from = treasury;
        for (uint256 i = 12; i > 0; i--) {
            rollTo(2 ** 32 - 3 - (i - 1) ** 9);
            address to = from == alice ? bob : alice;
            send(from, to, SUPPLY);
            from = to;
        }
        checkAll(alice);
        checkAll(bob);
    }

    function testBalancesThatCrossEveryPowerOfTwo() public {
        give(alice, 1);
        upgrade();
        for (uint256 bits = 1; bits < 90; bits += 2) {
            step();
            give(alice, 2 ** bits - 1 - held[alice]);
            step();
            give(alice, 1);
        }
        checkAll(alice);
    }

    function testASeededStory() public {
        reseed(1);
        for (uint256 i; i < 5; i++) give(user(i), between(1, SUPPLY / 5));
        upgrade();
        for (uint256 i; i < 130; i++) {
            if (between(0, 2) != 0) rollTo(height + anyScale(1, 30_000_000));
            (address from, address to) = (user(between(0, 5)), user(between(0, 5)));
            uint256 kind = between(i < 40 ? 2 : 0, 9);
            if (kind < 2) choose(from, to);
            else if (kind == 2) send(from, to, held[from]);
            else if (kind == 3) pull(from, to, anyScale(0, held[from]));
            else send(from, to, between(0, held[from]));
        }
        for (uint256 i; i < 6; i++) checkAll(user(i));
    }
}
