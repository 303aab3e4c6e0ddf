// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {DrawBase, randomAt} from "./helpers/DrawBase.sol";
import "./Promises.t.sol";
import "./Odds.t.sol";
import "./Gas.t.sol";

contract BasicRulesTest is DrawBase {
    uint256 constant RANDOM = uint256(keccak256("random"));

    function testDepositLimits() public {
        refuse(alice, abi.encodeCall(pool.deposit, (7, 0)), "a deposit of zero");
        refuse(alice, abi.encodeCall(pool.deposit, (10_000, 1)), "seat 10,000");
        refuse(alice, abi.encodeCall(pool.deposit, (65_536 + 7, 1)), "a seat far out of range");
        refuse(alice, abi.encodeCall(pool.deposit, (7, MAX + 1)), "a deposit over the limit");
        refuse(alice, abi.encodeCall(pool.deposit, (7, (1 << 128) + 1)), "a deposit far over the limit");
        refuse(carol, abi.encodeCall(pool.deposit, (7, 1)), "a deposit without tokens");
        deposit(alice, 0, MAX);
        deposit(alice, 9999, MAX - 5);
        refuse(alice, abi.encodeCall(pool.deposit, (9999, 6)), "deposits that add up to more than the limit");
        deposit(alice, 9999, 5);
        refuse(alice, abi.encodeCall(pool.deposit, (9999, 1)), "a deposit in a full seat");
        assertEq(pool.balanceOf(9999), MAX, "balance");
        assertEq(token.balanceOf(alice), PURSE - 2 * MAX, "tokens taken");
    }

    function testWithdrawalLimits() public {
        deposit(alice, 7, 100);
        deposit(alice, 8, 100);
        refuse(alice, abi.encodeCall(pool.withdraw, (7, 0)), "a withdrawal of zero");
        refuse(alice, abi.encodeCall(pool.withdraw, (7, 101)), "more than the balance");
        refuse(alice, abi.encodeCall(pool.withdraw, (7, (1 << 128) + 1)), "far more than the balance");
        refuse(alice, abi.encodeCall(pool.withdraw, (9, 1)), "a free seat");
        refuse(alice, abi.encodeCall(pool.withdraw, (65_536 + 7, 1)), "a seat far out of range");
        withdraw(alice, 7, 1);
        withdraw(alice, 7, 99);
        assertEq(pool.balanceOf(7), 0, "balance");
        assertEq(token.balanceOf(alice), PURSE - 100, "tokens returned");
    }

    function testASeatIsItsOwnersForGood() public {
        require(pool.ownerOf(7) == address(0), "a free seat has an owner");
        deposit(alice, 7, 100);
        deposit(bob, 8, 100);
        refuse(bob, abi.encodeCall(pool.deposit, (7, 1)), "a deposit in another's seat");
        refuse(alice, abi.encodeCall(pool.deposit, (8, 1)), "a deposit in another's seat");
        refuse(bob, abi.encodeCall(pool.withdraw, (7, 1)), "a withdrawal from another's seat");
        refuse(alice, abi.encodeCall(pool.withdraw, (8, 1)), "a withdrawal from another's seat");
        refuse(admin, abi.encodeCall(pool.withdraw, (7, 1)), "a withdrawal by the oracle");
        withdraw(alice, 7, 100);
        at(5, 0);
        refuse(bob, abi.encodeCall(pool.deposit, (7, 1)), "a deposit in another's empty seat");
        require(pool.ownerOf(7) == alice && pool.ownerOf(8) == bob, "owners");
        deposit(alice, 7, 1);
    }

    function testTheFirstDayHasNoYesterday() public {
        deposit(alice, 7, 100);
        at(0, DAY - 1);
        refuse(alice, abi.encodeCall(pool.weightOf, (7)), "weightOf in the first day");
        expectNoWinner();
        at(1, 0);
        assertEq(pool.weightOf(7), 100 * DAY, "weight");
        assertEq(draw(RANDOM, 0), 7, "winner");
    }

    function testWeightsAtTheEdgesOfADay() public {
        at(0, DAY - 1);
        deposit(alice, 1, 5);
        at(1, 0);
        deposit(alice, 2, 7);
        withdraw(alice, 1, 3);
        assertEq(pool.weightOf(1), 5, "a deposit in the last second");
        assertEq(pool.weightOf(2), 0, "a deposit in the next day");
        at(1, DAY - 1);
        withdraw(alice, 2, 6);
        assertEq(pool.weightOf(1), 5, "until the next day ends");
        at(2, 0);
        assertEq(pool.weightOf(1), 2 * DAY, "a withdrawal in the first second");
        assertEq(pool.weightOf(2), 7 * DAY - 6, "a withdrawal in the last second");
        at(3, 0);
        assertEq(pool.weightOf(2), DAY, "a day with no calls");
        assertEq(pool.weightOf(3), 0, "a free seat");
    }

    function testNoWeightNoWinner() public {
        at(1, 10);
        expectNoWinner();
        deposit(alice, 7, MAX);
        withdraw(alice, 7, MAX);
        at(2, 10);
        deposit(alice, 0, 1);
        expectNoWinner();
        at(2, 11);
        withdraw(alice, 0, 1);
        at(3, 0);
        assertEq(draw(RANDOM, 1), 0, "a weight of one");
        at(4, 0);
        expectNoWinner();
    }

    function testOnlyTheOracleDrawsOnceADay() public {
        deposit(alice, 7, 100);
        at(1, DAY - 1);
        refuse(alice, abi.encodeCall(pool.draw, (RANDOM, 0)), "a draw by a saver");
        refuse(bob, abi.encodeCall(pool.draw, (RANDOM, 0)), "a draw by a stranger");
        refuse(admin, abi.encodeCall(pool.draw, (RANDOM, PURSE + 1)), "a prize that the oracle lacks");
        draw(RANDOM, 0);
        refuse(admin, abi.encodeCall(pool.draw, (RANDOM + 1, 1)), "a second draw");
        at(2, 0);
        draw(RANDOM, 1);
        at(6, 0);
        draw(RANDOM, 1);
        at(6, DAY - 1);
        refuse(admin, abi.encodeCall(pool.draw, (RANDOM, 1)), "a draw that has lapsed");
    }

    function testTheOwnerOfThePickGetsThePrize() public {
        deposit(alice, 7, 100);
        deposit(bob, 5000, 100);
        token.mint(address(pool), 999);
        for (uint256 day = 1; day <= 8; day++) {
            at(day, 0);
            if (day == 8) withdraw(alice, 7, 100);
            if (day == 8) withdraw(bob, 5000, 100);
            uint256 random = day == 1 ? 0 : day == 2 ? type(uint256).max : randomAt(1, day);
            uint256 seat = pool.pick(random);
            require(seat == 7 || seat == 5000, "a seat with no weight is picked");
            uint256 before = token.balanceOf(pool.ownerOf(seat));
            assertEq(draw(random, 1 << 130), seat, "draw");
            assertEq(token.balanceOf(pool.ownerOf(seat)), before + (1 << 130), "prize");
            assertEq(pool.pick(random), seat, "pick after the draw");
            assertEq(pool.weightOf(seat), 100 * DAY, "weight after the draw");
        }
        assertEq(token.balanceOf(admin), PURSE - (8 << 130), "the oracle's tokens");
        assertEq(token.balanceOf(address(pool)), 999, "tokens left");
    }

    function testASaverWhoLeftYesterdayWinsWhateverHappensToday() public {
        deposit(alice, 7, 100);
        at(0, DAY / 2);
        withdraw(alice, 7, 100);
        at(1, 0);
        deposit(bob, 8, 100);
        assertEq(draw(RANDOM, 1), 7, "winner");
    }

    function testFullSeatsAfterNinetyNineYears() public {
        deposit(alice, 0, MAX);
        deposit(bob, 9999, MAX);
        at(36_400, 1);
        withdraw(alice, 0, MAX);
        assertEq(pool.weightOf(0), MAX * DAY, "weight before leaving");
        at(36_401, 0);
        assertEq(pool.weightOf(0), MAX, "weight on leaving");
        at(36_402, 0);
        assertEq(pool.weightOf(9999), MAX * DAY, "weight of an idle seat");
        assertEq(draw(RANDOM, 1), 9999, "winner");
    }

    function expectNoWinner() private {
        refuse(alice, abi.encodeCall(pool.pick, (RANDOM)), "pick with nothing to pick from");
        refuse(admin, abi.encodeCall(pool.draw, (RANDOM, 1)), "a draw with nothing to pick from");
    }
}
