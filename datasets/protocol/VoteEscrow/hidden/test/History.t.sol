// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {EscrowBase} from "./helpers/EscrowBase.sol";

contract HistoryTest is EscrowBase {
    function testOnlyTheLastStateOfASecondCounts() public {
        lock(5, START + 10, bob);
        delegate(1, carol);
        extend(1, START + 20);
        delegate(1, carol);
        go(START + 3);
        delegate(1, bob);
        extend(1, START + 21);
        delegate(1, carol);
        delegate(1, bob);
        go(START + 30);
        checkAround(START);
        checkAround(START + 3);
        checkAround(START + 10);
        checkAround(START + 21);
    }

    function testALockIsExtendedAgainAndAgain() public {
        lock(3, START + 4, bob);
        for (uint256 i = 1; i <= 6; i++) {
            go(START + i);
            extend(1, endOf[1] + i);
            check(clock - 1);
        }
        go(START + 99);
        for (uint256 time = START; time <= endOf[1]; time++) register.checkTickets(time);
    }

    function testManyLocksShareTheirStartAndEnd() public {
        for (uint256 i = 1; i <= 17; i++) lock(i * i, START + 3000, bob);
        for (uint256 i = 1; i <= 4; i++) lock(i, START + 1, carol);
        go(START + 3001);
        check(START);
        checkAround(START + 3000);
    }

    function testLaterCallsDoNotDealAPastSecondAgain() public {
        for (uint256 i = 1; i <= 5; i++) lock(i, START + 1000 * i, bob);
        extend(2, START + 4000);
        go(START + 8);
        check(START + 7);
        for (uint256 i = 1; i <= 5; i++) {
            lock(100, START + 1000 * i - i % 2, carol);
            extend(i, START + 5000 + i);
            delegate(i, carol);
        }
        check(START + 7);
        go(START + 9000);
        for (uint256 i = 1; i <= 5; i++) withdraw(i);
        check(START + 7);
    }

    function testTheWholeSupplyIsLockedOverAndOver() public {
        go(4_000_000_000 - 5 * LONGEST - 2);
        uint256 from = clock;
        for (uint256 id = 1; id <= 3; id++) {
            lock(SUPPLY, clock + LONGEST, bob);
            go(clock + LONGEST / 2);
            extend(id, clock + LONGEST);
            if (id == 2) delegate(id, carol);
            go(endOf[id]);
            withdraw(id);
        }
        lock(SUPPLY, clock + LONGEST, bob);
        go(3_999_999_998);
        extend(4, clock + LONGEST);
        go(3_999_999_999);
        for (uint256 i; i <= 10; i++) checkAround(from + i * LONGEST / 2);
    }

    function testLocksSpanRoundTimestamps() public {
        uint256[4] memory rounds = [uint256(29 << 26), 1 << 31, 2_500_000_000, 3 << 30];
        for (uint256 i; i < 4; i++) {
            uint256 round = rounds[i];
            go(round - LONGEST + 1);
            lock(2, round + 1, bob);
            go(round - 2);
            extend(lock(3, round, carol), round + 2);
            go(round - 1);
            lock(5, clock + LONGEST, bob);
            go(round + 3);
            checkAround(round);
            checkAround(round + 2);
        }
        go(clock + 5 * LONGEST);
        checkAround((1 << 31) - LONGEST + 1);
        checkAround((1 << 31) + LONGEST - 1);
        checkAround((3 << 30) + LONGEST - 1);
        check((3 << 30) + (1 << 27));
        check((3 << 30) - (1 << 27) - 1);
    }

    function testEndsThatAreASecondApart() public {
        uint256 end = START + 1000 days;
        for (uint256 i; i < 14; i++) lock(1 + i, end + i * 5 % 14, bob);
        for (uint256 i = 9; i <= 14; i++) delegate(i, carol);
        go(end + 20);
        for (uint256 i; i < 14; i++) register.checkVotes(bob, end + i);
        for (uint256 i = 4; i < 14; i += 3) check(end + i);
    }
}

contract StoriesTest is EscrowBase {
    function testAStoryOfSeconds() public {
        story(1, 40);
    }

    function testAStoryOfHours() public {
        story(2, 9000);
    }

    function testAStoryOfYears() public {
        story(3, LONGEST);
    }

    function story(uint256 seed, uint256 span) internal {
        reseed(seed);
        go(START + between(0, 1e9));
        uint256[] memory seen = new uint256[](5);
        for (uint256 step; step < 40; step++) {
            act(span);
            if (between(0, 2) != 0) go(clock + anyScale(0, span / 4));
            if (step % 8 != 7) continue;
            go(clock + 1);
            check(seen[step / 8] = clock - 1);
        }
        go(clock + span + 1);
        for (uint256 i; i < 5; i += 2) check(seen[i]);
        for (uint256 i; i < 3; i++) check(endOf[between(1, count)] - i % 2);
    }

    function act(uint256 span) private {
        uint256 kind = between(0, 5);
        uint256 id = count == 0 ? 0 : count - anyScale(0, count - 1);
        address delegatee = between(0, 2) == 0 ? carol : bob;
        if (kind < 2 || amountOf[id] == 0) {
            lock(anyScale(1, SUPPLY / 40), clock + (kind == 0 ? anyScale(1, span) : between(1, span)), delegatee);
        } else if (endOf[id] <= clock) {
            withdraw(id);
        } else if (kind == 2 || endOf[id] == clock + span) {
            delegate(id, delegatee);
        } else {
            extend(id, endOf[id] + anyScale(1, clock + span - endOf[id]));
        }
    }
}
