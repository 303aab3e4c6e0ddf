// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PoolBase} from "./helpers/PoolBase.sol";

// Every call here is measured.
contract ScaleGasTest is PoolBase {
    function send(address who, bytes memory data) internal override {
        assertLe(gasOf(who, address(pool), data), GAS_BUDGET, "gas");
    }

    // Each call is the first after an hour at which deposits joined.
    function tryEveryCall(address who) private {
        deposit(MALLORY, 5);
        pass(2 hours);
        bytes[8] memory calls = [
            abi.encodeCall(pool.activeOf, (who)),
            abi.encodeCall(pool.collateralOf, (who)),
            abi.encodeCall(pool.rewardOf, (who)),
            abi.encodeCall(pool.waitingOf, (who)),
            abi.encodeCall(pool.totalActive, ()),
            abi.encodeCall(pool.claim, ()),
            abi.encodeCall(pool.deposit, (1)),
            abi.encodeCall(pool.withdraw, (1))
        ];
        for (uint256 i; i < (pool.activeOf(who) == 0 ? 7 : 8); i++) {
            uint256 state = vm.snapshotState();
            send(who, calls[i]);
            vm.revertToState(state);
        }
    }

    function testGasAfterManyNearWipeOuts() public {
        fund(MAX / 2, 365 days);
        join(BOB, 1e20);
        pass(100);
        liquidate(7e19, 1e30);
        join(ALICE, MAX / 4);
        liquidate(12345, MAX);
        deposit(CAROL, MAX / 4);
        join(ALICE, MAX / 4);
        liquidateDownTo(1 << 100, MAX);
        for (uint256 i; i < 48; i++) {
            join(BOB, 1 << 100);
            liquidateDownTo(ideal.active >> (i < 28 ? 13 : 99), MAX);
            if (i == 6 || i == 18 || i == 27 || i == 47) {
                tryEveryCall(alice);
                tryEveryCall(carol);
            }
        }
        join(BOB, room());
        liquidateDownTo(1, MAX);
        deposit(BOB, 1e18);
        pass(3650 days);
        fund(1e18, 1 days);
        closeOut();
    }

    function testGasAfterACrowdAndManyWipeOuts() public {
        fund(1e30, 365 days);
        join(ALICE, 1e18);
        this.crowd();
        tryEveryCall(alice);
        liquidateDownTo(0, 1e18);
    }

    // One transaction, to save time. The model does not follow it, and is left empty like the pool.
    function crowd() external {
        for (uint256 i; i < 160; i++) {
            address who = address(uint160(0xC0000 + i));
            stable.endow(who, 1e18, address(pool));
            vm.prank(who);
            pool.deposit(1e18);
            if (i >= 80) continue;
            skip(1 hours);
            uint256 all = pool.totalActive();
            vm.prank(liquidator);
            pool.liquidate(all, 1e18);
        }
        delete ideal;
        ideal.waiting = 80e18;
    }
}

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
