// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Harness.sol";

// The harness holds every call to its limit.
contract GasTest is Harness {
    function testTheFirstCallsAfterTheUpgrade() public {
        give(user(0), 4e26);
        give(user(1), 4e26);
        token.setGuardian(address(0));
        upgrade();
        step();
        uint256 fresh = vm.snapshotState();
        for (uint256 i; i < 6; i++) {
            if (i == 0) send(user(0), user(1), 3e26 - 1);
            if (i == 1) pull(user(0), user(1), 3e26 - 1);
            if (i == 2) send(user(0), user(2), 3e26 - 1);
            if (i == 3) pull(user(2), user(1), 0);
            if (i == 4) choose(user(0), user(2));
            if (i == 5) choose(user(2), user(3));
            vm.revertToState(fresh);
        }
    }

    function testDelegatesThatHaveNeverHadAVote() public {
        give(user(0), 1e26);
        upgrade();
        choose(user(1), user(2));
        choose(user(3), user(4));
        step();
        send(user(0), user(1), 1e25);
        step();
        send(user(1), user(3), 1e24);
        step();
        send(user(0), user(2), 1e23);
        checkAll(user(2));
        checkAll(user(4));
    }

    function testViewsAreCheap() public {
        give(alice, 5);
        upgrade();
        choose(alice, bob);
        bytes4[3] memory views = [IVotes.getVotes.selector, IVotes.delegates.selector, TokenV1.balanceOf.selector];
        for (uint256 i; i < 6; i++) {
            bytes memory data = abi.encodeWithSelector(views[i / 2], i % 2 == 0 ? alice : bob);
            assertLe(gasOf(carol, address(token), data), 50_000, "gas of a view");
        }
    }

    function testHoldersWithEqualHistoriesMeet() public {
        tournament(false);
    }

    function testDelegatesWithEqualHistoriesMeet() public {
        tournament(true);
    }

    // In every round, each holder meets one who has made just as many transfers.
    function tournament(bool delegated) private {
        reseed(2);
        for (uint256 i; i < 16; i++) give(user(i), SUPPLY / 16);
        upgrade();
        for (uint256 i; delegated && i < 16; i++) choose(user(i), user(100 + i));
        for (uint256 round; round < 13; round++) {
            for (uint256 i; i < 16; i++) {
                uint256 other = i ^ (1 << round % 4);
                if (other < i) continue;
                rollTo(height + between(1, 30_000_000));
                (address from, address to) = round % 8 < 4 ? (user(i), user(other)) : (user(other), user(i));
                if (i == 0) pull(from, to, between(1, held[from] / 2));
                else send(from, to, between(1, held[from] / 2));
            }
        }
        checkAll(voterOf(user(0)));
        checkAll(voterOf(user(15)));
    }

    function testOneHolderPaysManyWhoNeverCalled() public {
        reseed(3);
        for (uint256 i; i < 24; i += 2) give(user(i), 1e24);
        upgrade();
        for (uint256 i; i < 24; i++) {
            step();
            give(user(i), between(1, 3e25));
        }
        checkAll(treasury);
        checkAll(user(22));
        checkAll(user(23));
    }
}
