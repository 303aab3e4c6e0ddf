// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {DrawBase} from "./helpers/DrawBase.sol";

// Each count may be four standard deviations from its mean, so fair odds fail one check in about 15,000.
contract OddsTest is DrawBase {
    function testOddsOfTheLeastWeights() public {
        at(0, DAY - 1);
        deposit(alice, 0, 1);
        deposit(alice, 9999, 3);
        at(1, 0);
        uint256[] memory seats = crowd.picks(pool, 1, 1500);
        expect(seats, 0, 0, 1, 4);
        expect(seats, 1, 9998, 0, 4);
    }

    function testOddsOfCloseAndHugeWeights() public {
        deposit(alice, 9998, MAX);
        deposit(alice, 9999, MAX * 6 / 10);
        deposit(alice, 9990, 1);
        at(1, 0);
        uint256[] memory seats = crowd.picks(pool, 2, 400);
        expect(seats, 9998, 9998, 10, 16);
        expect(seats, 9998, 9999, 16, 16);
    }

    function testOddsOfOneSeatAgainstACluster() public {
        crowd.fill(pool, 2000, 1, 12, 1e18);
        deposit(alice, 7777, 12e18);
        at(1, 0);
        uint256[] memory seats = crowd.picks(pool, 3, 350);
        expect(seats, 7777, 7777, 12, 24);
        expect(seats, 2000, 2009, 10, 24);
        expect(seats, 2010, 2011, 2, 24);
    }

    function testOddsFollowTimeAndNotPlace() public {
        deposit(alice, 3, 4e6);
        deposit(alice, 4, 1e6);
        deposit(alice, 60, 1e6);
        at(0, DAY / 4);
        withdraw(alice, 3, 4e6);
        deposit(bob, 5, MAX);
        withdraw(bob, 5, MAX);
        at(0, DAY / 2);
        deposit(bob, 700, 2e6);
        at(0, DAY - 1);
        deposit(bob, 8000, 1e6 * DAY);
        at(1, 0);
        uint256[] memory seats = crowd.picks(pool, 4, 250);
        expect(seats, 3, 3, 1, 5);
        expect(seats, 3, 4, 2, 5);
        expect(seats, 5, 59, 0, 5);
        expect(seats, 60, 60, 1, 5);
        expect(seats, 700, 700, 1, 5);
        expect(seats, 8000, 8000, 1, 5);
    }

    // A race whose times are only roughly exponential is a few points off here, which takes many picks to show.
    // The sample ends when its gas is spent, so that a dearer design does not run out of time.
    function testOddsOfTwoToOneAreExact() public {
        deposit(alice, 1234, 1e18);
        deposit(alice, 8765, 2e18);
        at(1, 0);
        uint256 count;
        uint256 wins;
        for (uint256 floor = gasleft() - 150_000_000; count < 8000 && gasleft() > floor; count += 100) {
            wins += winsOf(crowd.picks(pool, 5 + count, 100), 1234, 1234);
        }
        assertShare(wins, count, 1, 3, "wins of the lighter seat");
    }

    // The seats from `first` to `last` have `part` of the `whole` weight.
    function expect(uint256[] memory seats, uint256 first, uint256 last, uint256 part, uint256 whole) private pure {
        string memory what = string.concat("wins of seats ", vm.toString(first), " to ", vm.toString(last));
        assertShare(winsOf(seats, first, last), seats.length, part, whole, what);
    }

    function winsOf(uint256[] memory seats, uint256 first, uint256 last) private pure returns (uint256 wins) {
        for (uint256 i; i < seats.length; i++) if (seats[i] >= first && seats[i] <= last) wins++;
    }

    function assertShare(uint256 wins, uint256 count, uint256 part, uint256 whole, string memory what) private pure {
        uint256 slack = root(16 * count * part * (whole - part)) / whole;
        if (slack != 0) slack++;
        assertNear(wins, count * part / whole, slack, slack, what);
    }
}
