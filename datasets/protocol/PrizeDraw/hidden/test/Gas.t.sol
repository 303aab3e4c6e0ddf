// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {DrawBase, randomAt} from "./helpers/DrawBase.sol";

abstract contract GasBase is DrawBase {
    function cost(address who, bytes memory data) internal returns (uint256) {
        // Touches the pool, so that the test's own cold access is not counted.
        require(address(pool).code.length != 0);
        return gasOf(who, address(pool), data);
    }

    // Passes as soon as a sample's mean is within the budget, and fails only if it is three standard errors over it.
    function expectMean(uint256 seed, bool drawing) internal {
        uint256 budget = drawing ? 860_000 : 780_000;
        uint256 sum;
        uint256 squares;
        for (uint256 n = 1; n <= 120; n++) {
            uint256 used = sample(randomAt(seed, n), drawing);
            assertLe(used, 10_000_000, "gas for one random number");
            sum += used;
            squares += used * used;
            if (n % 12 != 0) continue;
            if (sum / n <= budget) return;
            uint256 noise = root((squares - sum * sum / n) / (n - 1) / n);
            assertLe(sum / n, budget + (n == 120 ? 3 : 8) * noise, "mean gas");
        }
    }

    function sample(uint256 random, bool drawing) private returns (uint256 used) {
        if (!drawing) return cost(alice, abi.encodeCall(pool.pick, (random)));
        uint256 snapshot = vm.snapshotState();
        used = cost(admin, abi.encodeCall(pool.draw, (random, 1)));
        vm.revertToState(snapshot);
    }

    function expectCheapSaving(uint256 seat) internal {
        assertLe(cost(alice, abi.encodeCall(pool.deposit, (seat, MAX))), 350_000, "gas of deposit");
        skip(DAY + 5);
        assertLe(cost(alice, abi.encodeCall(pool.withdraw, (seat, MAX - 1))), 350_000, "gas of withdraw");
        skip(3 * DAY);
        assertLe(cost(alice, abi.encodeCall(pool.deposit, (seat, 1e18))), 350_000, "gas of deposit");
        skip(3000 * DAY);
        assertLe(cost(bob, abi.encodeCall(pool.weightOf, (seat))), 100_000, "gas of weightOf");
        assertLe(cost(bob, abi.encodeCall(pool.balanceOf, (seat))), 100_000, "gas of balanceOf");
        assertLe(cost(bob, abi.encodeCall(pool.ownerOf, (seat))), 100_000, "gas of ownerOf");
        assertLe(cost(alice, abi.encodeCall(pool.withdraw, (seat, 1e18 + 1))), 350_000, "gas of withdraw");
    }
}

contract SparseGasTest is GasBase {
    function testGasOfTheFirstSavers() public {
        expectCheapSaving(9999);
        expectCheapSaving(0);
    }

    function testGasWhenWhalesComeAndGo() public {
        crowd.fill(pool, 1, 250, 40, MAX);
        deposit(alice, 4321, 1);
        at(1, 0);
        crowd.drain(pool, 1, 250, 40, MAX);
        at(1, 50);
        crowd.fill(pool, 2, 500, 20, MAX);
        crowd.drain(pool, 2, 500, 20, MAX);
        at(2, 0);
        crowd.fill(pool, 3, 500, 20, MAX);
        expectMean(1, false);
        assertEq(pool.pick(randomAt(1, 0)), 4321, "the only seat with weight");
    }

    function testGasAfterManyWhalesHaveLeft() public {
        deposit(alice, 4321, 1e18);
        crowd.fill(pool, 2, 66, 150, 1e24);
        at(1, 0);
        crowd.drain(pool, 2, 66, 150, 1e24);
        at(2, 0);
        expectMean(9, false);
    }
}

contract CrowdedGasTest is GasBase {
    // Makes a weight just over a power of two.
    uint256 constant HEAVY = (1 << 100) / DAY + 1;

    function setUp() public override {
        super.setUp();
        crowd.fill(pool, 5, 10, 1000, 1);
    }

    function testGasAmongEqualSavers() public {
        at(1, 0);
        expectMean(2, false);
        expectCheapSaving(5000);
    }

    function testGasWithAFewWhalesInTheDust() public {
        deposit(alice, 6543, HEAVY);
        at(1, 0);
        expectMean(3, false);
        uint256[] memory seats = crowd.picks(pool, 3, 12);
        for (uint256 i; i < seats.length; i++) assertEq(seats[i], 6543, "the pick when the rest is dust");
        crowd.fill(pool, 17, 333, 30, HEAVY);
        at(2, 0);
        expectMean(4, false);
    }

    function testGasWithManyWhalesInTheDust() public {
        crowd.fill(pool, 3, 101, 99, HEAVY);
        at(1, 0);
        expectMean(5, false);
        uint256[] memory before = crowd.picks(pool, 6, 10);
        crowd.drain(pool, 3, 303, 33, HEAVY);
        expectMean(6, true);
        at(2, 0);
        uint256[] memory later = crowd.picks(pool, 6, 10);
        for (uint256 i; i < later.length; i++) {
            require(before[i] % 101 == 3 && later[i] % 101 == 3 && later[i] % 303 != 3, "a whale must win");
            if (before[i] % 303 != 3) assertEq(later[i], before[i], "the pick when other whales have left");
        }
        crowd.fill(pool, 58, 67, 150, HEAVY);
        at(3, 0);
        expectMean(7, false);
    }

    function testGasWithWeightsOfEverySize() public {
        for (uint256 i; i < 7; i++) crowd.fill(pool, i * 13, 10_000 >> i, 1 << i, HEAVY >> i);
        for (uint256 i = 7; i < 80; i += 3) crowd.fill(pool, i * 120 + 1, 0, 1, HEAVY >> i);
        at(1, 0);
        expectMean(8, false);
    }
}
