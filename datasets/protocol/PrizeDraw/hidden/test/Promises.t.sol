// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {DrawBase, IPrizeDraw} from "./helpers/DrawBase.sol";

contract HistoryTest is DrawBase {
    uint256[6] seats = [0, 1, 19, 950, 9990, 9999];
    uint256[6] balances;
    mapping(uint256 day => uint256[6]) weights;
    uint256 clock;

    function testNothingAfterTheDayChangesThePick() public {
        for (uint256 i; i < 5; i++) deposit(alice, seats[i], 1000 + 300 * i);
        at(1, 0);
        uint256[] memory before = crowd.picks(pool, 1, 24);
        for (uint256 i; i < 4; i++) withdraw(alice, seats[i], 1000 + 300 * i);
        assertSame(crowd.picks(pool, 1, 24), before, "pick after withdrawals");
        at(1, DAY - 1);
        deposit(alice, seats[0], MAX);
        deposit(alice, seats[4], 1e18);
        deposit(bob, seats[5], MAX);
        draw(5, 5);
        assertSame(crowd.picks(pool, 1, 24), before, "pick after deposits and a draw");
    }

    function testSmallHistoriesWithTheSameWeightsPickAlike() public {
        wander(1, 1, 9);
    }

    function testWildHistoriesWithTheSameWeightsPickAlike() public {
        wander(2, 0, MAX / 4);
    }

    function wander(uint256 seed, uint256 least, uint256 most) private {
        reseed(seed);
        for (uint256 round; round < 6; round++) {
            advance(DAY - clock % DAY + (round % 3 == 2 ? between(1, 2) * DAY : 0));
            for (uint256 calls = between(3, 7); calls > 0; calls--) {
                if (between(0, 2) != 0) advance(between(0, (DAY - 1 - clock % DAY) / 2));
                uint256 i = between(0, 5);
                uint256 target = between(0, 3) == 0 ? 0 : anyScale(least, most);
                if (target > balances[i]) deposit(alice, seats[i], target - balances[i]);
                if (target < balances[i]) withdraw(alice, seats[i], balances[i] - target);
                balances[i] = target;
            }
            if (round % 2 == 1) advance(DAY);
            if (round != 0) compare(round);
        }
    }

    function advance(uint256 duration) private {
        for (uint256 end = clock + duration; clock < end;) {
            uint256 step = DAY - clock % DAY < end - clock ? DAY - clock % DAY : end - clock;
            for (uint256 i; i < 6; i++) weights[clock / DAY][i] += balances[i] * step;
            clock += step;
        }
        at(0, clock);
    }

    // A twin gets yesterday's weights in its own first day, from another owner and in another order.
    function compare(uint256 seed) private {
        uint256[6] memory wanted = weights[clock / DAY - 1];
        uint256 sum;
        for (uint256 i; i < 6; i++) {
            assertEq(pool.weightOf(seats[i]), wanted[i], "weight");
            sum += wanted[i];
        }
        if (sum == 0) return;
        uint256[] memory found = crowd.picks(pool, seed, 12);
        uint256 snapshot = vm.snapshotState();
        IPrizeDraw twin = open();
        for (uint256 i = 6; i > 0; i--) put(twin, seats[i - 1], wanted[i - 1] / DAY);
        at(0, clock + DAY - 1);
        for (uint256 i; i < 6; i++) put(twin, seats[i], wanted[i] % DAY);
        at(0, clock + DAY);
        assertSame(found, crowd.picks(twin, seed, 12), "pick, against a twin with the same weights");
        vm.revertToState(snapshot);
        at(0, clock);
    }

    function put(IPrizeDraw twin, uint256 seat, uint256 amount) private {
        if (amount != 0) crowd.fill(twin, seat, 0, 1, amount);
    }
}

contract KingmakerTest is DrawBase {
    function testNeighboursAreNoKingmakers() public {
        shuffle(1, [uint256(0), 1, 2, 3, 8, 9], 1, 12);
    }

    function testDistantSeatsAreNoKingmakers() public {
        shuffle(2, [uint256(5), 64, 1023, 1024, 5555, 9999], 1, MAX);
    }

    // Each day one seat has another balance, and the same random numbers are tried again.
    function shuffle(uint256 seed, uint256[6] memory seats, uint256 least, uint256 most) private {
        reseed(seed);
        for (uint256 i; i < 4; i++) deposit(alice, seats[i], between(least, most));
        at(1, 0);
        uint256[] memory before = crowd.picks(pool, seed, 24);
        for (uint256 day = 1; day <= 8; day++) {
            uint256 seat = seats[(day + 3) % 6];
            uint256 balance = pool.balanceOf(seat);
            uint256 target = day % 4 == 3 ? 0 : day % 2 == 0 ? between(least, most) : anyScale(least, most);
            if (target > balance) deposit(alice, seat, target - balance);
            if (target < balance) withdraw(alice, seat, balance - target);
            at(day + 1, 0);
            uint256[] memory later = crowd.picks(pool, seed, 24);
            for (uint256 i; i < later.length; i++) {
                if (later[i] == before[i]) continue;
                require(target != balance, "the pick changes while the weights do not");
                assertEq(target > balance ? later[i] : before[i], seat, "the pick where one seat weighs more");
            }
            before = later;
        }
    }

    // Dust that does not win itself must leave the pick alone, however many seats it takes.
    function testACrowdIsNoKingmaker() public {
        crowd.fill(pool, 11, 2500, 4, 1000);
        at(1, 0);
        uint256[] memory before = crowd.picks(pool, 4, 24);
        crowd.fill(pool, 12, 250, 40, 60);
        at(2, 0);
        uint256[] memory later = crowd.picks(pool, 4, 24);
        for (uint256 i; i < later.length; i++) {
            if (later[i] % 250 != 12) assertEq(later[i], before[i], "the pick among the old seats");
        }
    }
}
