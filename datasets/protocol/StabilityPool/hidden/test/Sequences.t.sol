// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PoolBase} from "./helpers/PoolBase.sol";

contract SequencesTest is PoolBase {
    uint256 funded;

    function testSequencesOfTinyAmounts() public {
        this.run(3, 12, 130);
    }

    function testSequencesOfAnyAmounts() public {
        this.run(4, MAX, 170);
    }

    function testSequencesBetweenFullAndEmpty() public {
        reseed(5);
        for (uint256 i; i < 30; i++) this.swing();
        closeOut();
    }

    function run(uint256 seed, uint256 most, uint256 steps) external {
        reseed(seed);
        for (uint256 i; i < steps; i++) {
            step(most);
            check(between(0, 3));
        }
        closeOut();
    }

    function swing() external {
        fund(anyScale(1, MAX / 32), anyScale(1, 1 days));
        deposit(between(0, 3), between(1, room() / 2));
        deposit(between(0, 3), room());
        pass(between(1 hours, 2 hours));
        liquidate(anyScale(1, MAX / 2), between(0, MAX));
        if (between(0, 2) == 0) for (uint256 i; i < 4; i++) withdrawAll(i);
        else liquidateDownTo(anyScale(2, 1 << between(2, 126)), between(0, MAX));
        pass(anyScale(0, 1 hours));
        if (ideal.active > 1) liquidate(1, between(0, MAX));
        check(between(0, 3));
    }

    function step(uint256 most) private {
        uint256 who = between(0, 3);
        uint256 kind = between(0, 15);
        if (kind < 4) {
            if (room() != 0) deposit(who, anyScale(1, most < room() ? most : room()));
        } else if (kind < 6) {
            uint256 all = pool.waitingOf(user(who)) + pool.activeOf(user(who));
            if (all != 0) withdraw(who, kind == 4 ? all : anyScale(1, all));
        } else if (kind < 10) {
            if (ideal.active == 0) return pass(untilHour());
            uint256 part = anyScale(1, ideal.active);
            if (kind == 6) liquidate(part, anyScale(0, MAX));
            else if (between(0, 7) == 0) liquidateDownTo(0, anyScale(0, MAX));
            else if (part < ideal.active) liquidateDownTo(part, between(0, MAX));
        } else if (kind == 10) {
            claim(who);
        } else if (kind == 11) {
            uint256 amount = anyScale(1, (MAX - funded) / 4);
            funded += amount;
            fund(amount, anyScale(1, 3 days));
        } else if (kind < 14) {
            pass(untilHour() + between(0, 2) - 1);
        } else {
            pass(anyScale(1, 2 days));
        }
    }
}
