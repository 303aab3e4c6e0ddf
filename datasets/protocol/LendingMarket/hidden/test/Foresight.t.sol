// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";

// Each play is run twice from the same state, with and without the calls that the attackers make once they know.
contract ForesightTest is MarketBase {
    uint256 constant HIGH = 1e18;
    uint256 constant LOW = 0.2e18;
    address constant debtor = address(0xDEB7);
    address constant whale = address(0x3A1E);
    uint256 constant LEAVERS = 6; // Users 0 to 5 have stakes. Users 6 to 11 have none.

    function setUp() public {
        open(HIGH, 0, 1000e18);
        for (uint256 i; i < LEAVERS; i++) lend(user(i), 1000e18);
        for (uint256 i; i < LEAVERS; i++) fund(user(LEAVERS + i));
        skip(REST);
        loan(bob, 2000e18, 1200e18);
        loan(debtor, 2000e18, 1200e18);
        pledge(whale, 1e24);
    }

    function leave(uint256 i) private {
        attempt(user(i), abi.encodeCall(market.withdraw, (500e18)));
    }

    function join(uint256 i) private {
        attempt(user(LEAVERS + i), abi.encodeCall(market.lend, (5000e18)));
    }

    function collectAll() private {
        for (uint256 i; i < LEAVERS; i++) attempt(user(i), abi.encodeCall(market.collect, ()));
    }

    // Stands still at the old price, up to a full hour.
    function calm(bool rise) private {
        post(rise ? LOW : HIGH);
        skip(4 hours);
    }

    function compare(bool rise, uint256 notice, function() internal early, function() internal late) private {
        uint256 learned = block.timestamp;
        uint256 snapshot = vm.snapshotState();
        skip(notice);
        post(rise ? HIGH : LOW);
        skip(9 hours);
        uint256 untouched = yardstick();
        vm.revertToState(snapshot);
        vm.warp(learned);
        early();
        skip(notice);
        late();
        post(rise ? HIGH : LOW);
        skip(REST);
        collectAll();
        skip(6 hours);
        atLeast(yardstick(), untouched, rise ? "the yardstick after a rise" : "the yardstick after a fall");
    }

    // Tries a play at several offsets from the hour and several notices.
    function sweep(bool rise, function() internal prepare, function() internal early, function() internal late)
        private
    {
        uint16[5] memory offsets = [0, 3599, 1800, 3599, 1];
        uint16[5] memory notices = [3600, 3600, 3600, 1, 0];
        calm(rise);
        uint256 began = block.timestamp;
        for (uint256 i; i < offsets.length; i++) {
            uint256 snapshot = vm.snapshotState();
            vm.warp(began + offsets[i]);
            prepare();
            compare(rise, notices[i], early, late);
            vm.revertToState(snapshot);
        }
    }

    function nothing() private {}

    function run() private {
        leave(5);
        collectAll();
    }

    function rush() private {
        join(5);
        collectAll();
    }

    // Keeps orders of every age in hand, up to a day old.
    function ladder(function(uint256) internal order) private {
        uint24[5] memory gaps = [21 hours, 1 hours, 1 hours, 1 hours, 0];
        for (uint256 i; i < gaps.length; i++) {
            order(i);
            skip(gaps[i]);
        }
    }

    function exits() private {
        ladder(leave);
    }

    function entries() private {
        ladder(join);
    }

    function poke() private {
        collectAll();
        for (uint256 i; i < 5; i++) attempt(user(LEAVERS + i), abi.encodeCall(market.collect, ()));
        pledge(whale, 1);
    }

    function takeBack() private {
        for (uint256 i; i < 5; i++) attempt(user(LEAVERS + i), abi.encodeCall(market.withdraw, (2000e18)));
        for (uint256 i; i < 5; i++) attempt(user(LEAVERS + i), abi.encodeCall(market.collect, ()));
    }

    function topUp() private {
        pledge(debtor, 1e24);
        rush();
    }

    function drainThenQueue() private {
        borrow(whale, 4600e18);
        skip(REST);
        exits();
    }

    function refill() private {
        repay(whale, ALL);
        run();
    }

    // Any calls but the exempt ones.
    function anything() private {
        for (uint256 n; n < 4; n++) {
            (uint256 kind, uint256 i) = (between(0, 6), between(0, LEAVERS - 1));
            if (kind < 2) leave(i);
            else if (kind == 2) join(i);
            else if (kind == 3) attempt(user(i), abi.encodeCall(market.collect, ()));
            else if (kind == 4) pledge(debtor, anyScale(1, 4000e18));
            else if (kind == 5) attempt(debtor, abi.encodeCall(market.repay, (between(1, 600e18))));
            else attempt(whale, abi.encodeCall(market.borrow, (between(1, 2000e18))));
        }
    }

    function testRandomPlays() public {
        for (uint256 seed; seed < 10; seed++) {
            uint256 snapshot = vm.snapshotState();
            reseed(seed);
            post(between(LOW, HIGH));
            anything();
            calm(seed % 2 == 0);
            for (uint256 i; i < 4; i++) {
                skip(between(0, 3000));
                if (between(0, 2) == 0) join(i);
                else leave(i);
            }
            compare(seed % 2 == 0, between(0, 1 hours), anything, anything);
            vm.revertToState(snapshot);
        }
    }

    function testRunningAheadOfAFall() public {
        sweep(false, nothing, run, collectAll);
    }

    function testRushingInAheadOfARise() public {
        sweep(true, nothing, rush, poke);
    }

    function testExitsKeptReadyForAFall() public {
        sweep(false, exits, run, poke);
    }

    function testEntriesKeptReadyForARise() public {
        sweep(true, entries, poke, poke);
    }

    function testEntriesTakenBackAheadOfAFall() public {
        sweep(false, entries, takeBack, poke);
    }

    function testMendingALoanJustBeforeOnesExitIsPriced() public {
        sweep(true, exits, topUp, poke);
    }

    function testHoldingTheCashUntilAFall() public {
        sweep(false, drainThenQueue, refill, poke);
    }
}
