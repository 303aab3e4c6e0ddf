// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

// Transfers go from end 0 to end 1, whose limit is used up. The world checks the limit and each deadline.
abstract contract Line is World {
    uint256 private rival;

    function setUp() public {
        build(L, 1000 * L);
        arrive(0, L);
    }

    // Keeps a later transfer waiting, and takes whatever it can.
    function compete(uint256 worth) internal {
        if (rival != 0) push(rival);
        for (uint256 k; k < 3 && (rival == 0 || !isOpen(rival)); k++) rival = arrive(0, worth);
    }

    // Nudges every open transfer, the latest first, until all are delivered. The rival acts before each pass.
    function tendAll(uint256 worth) internal {
        uint256 count = items.length;
        for (bool any = true; any;) {
            any = false;
            for (uint256 i = count; i > 0; i--) {
                if (isOpen(i - 1)) nudge(i - 1);
                any = any || isOpen(i - 1);
            }
            skip(6 hours);
            compete(worth);
        }
    }

    // The rival acts between the nudges, and just before each.
    function contest(uint256 i, uint256 worth) internal {
        for (nudge(i); isOpen(i); nudge(i)) {
            compete(worth);
            skip(6 hours);
            compete(worth);
        }
    }
}

/// forge-config: default.isolate = false
contract LimitTest is Line {
    function testTheLimitHoldsToTheSecondAndTheUnit() public {
        uint256 i = arrive(0, 1);
        skip(24 hours - 1);
        nudge(i);
        skip(1);
        finish(i);
    }

    function testTheLimitDoesNotResetAtAnyHour() public {
        for (uint256 k; k < 8; k++) {
            skip(52 hours);
            nudge(send(0, L - 2));
            nudge(send(0, 2));
            uint256 i = send(0, 1);
            for (uint256 n; n < 3; n++) {
                skip(8 hours - 1);
                nudge(i);
            }
            withdraw(i);
        }
    }

    function testSleepersCannotAllCollectAtOnce() public {
        for (uint256 k; k < 6; k++) arrive(0, L / 2 + k % 2);
        for (uint256 n; n < 14; n++) {
            skip(n == 0 ? 30 days : 13 hours);
            for (uint256 i = 6; i > 0; i--) push(i);
        }
    }

    function testWhatFitsGoesPastThoseWhoSleep() public {
        for (uint256 k; k < 5; k++) arrive(0, L / 10);
        skip(48 hours + 1);
        nudge(send(0, L / 4));
        nudge(send(0, L / 4));
        for (uint256 i = 5; i > 0; i--) nudge(i);
    }

    function testRefundsAndTheOtherDirectionUseNoLimit() public {
        withdraw(arrive(0, L));
        nudge(send(1, L));
        uint256 i = arrive(0, L);
        skip(48 hours + 1);
        nudge(i);
    }
}

/// forge-config: default.isolate = false
contract TurnTest is Line {
    function testSmallLatecomersCannotStarveALargeTransfer() public {
        uint256 i = send(0, L);
        for (nudge(i); isOpen(i); nudge(i)) {
            skip(6 hours);
            arrive(0, 1);
        }
    }

    function testLargeLatecomersCannotStarveASmallTransfer() public {
        contest(send(0, 1), L);
    }

    function testAbandonedTransfersDoNotKeepTheirPlace() public {
        for (uint256 k; k < 3; k++) arrive(0, L);
        contest(send(0, L), L / 2);
    }

    function testCancelledTransfersLeaveNoWaitBehind() public {
        for (uint256 k; k < 14; k++) arrive(0, L);
        for (uint256 i = 1; i <= 14; i++) withdraw(i);
        contest(send(0, L / 2), L);
    }

    function testAWaitShrinksWhenThoseAheadLeave() public {
        for (uint256 k; k < 14; k++) arrive(0, L);
        uint256 i = arrive(0, L / 2);
        nudge(i);
        for (uint256 k = 14; k > 0; k--) withdraw(k);
        contest(i, L);
    }

    // Small transfers alternate with large ones, which are then cancelled.
    function spread(uint256 count, uint256 worth) private {
        for (uint256 k; k < count; k++) {
            arrive(0, L - 1);
            arrive(0, worth);
        }
        for (uint256 k; k < count; k++) withdraw(1 + 2 * k);
    }

    function testAbandonedCrumbsDoNotHoldADayEach() public {
        spread(16, 1);
        contest(send(0, L), L / 2);
    }

    function testTendedCrumbsAreNotServedOneByOne() public {
        spread(16, 1);
        tendAll(L - 1);
    }

    function testOldCrumbsCannotTakeTurnsToWake() public {
        spread(10, 1);
        uint256 i = send(0, L);
        for (uint256 k; isOpen(i); k++) {
            nudge(i);
            skip(5 hours);
            if (k < 40) push(2 + k / 4 * 2);
            skip(1 hours);
        }
    }

    function testOldCrumbsCannotTakeTurnsToReserve() public {
        spread(8, 1);
        uint256 i = send(0, 1);
        for (uint256 k; isOpen(i); k++) {
            nudge(i);
            skip(5 hours);
            if (k < 32) push(2 + k / 4 * 2);
            compete(L - 1);
            skip(1 hours);
        }
    }

    // When those ahead leave, all who remain have the same deadline.
    function testManyMayShareADeadline() public {
        for (uint256 k; k < 8; k++) arrive(0, L);
        for (uint256 k; k < 6; k++) arrive(0, L / 2 + 1);
        for (uint256 i = 1; i <= 8; i++) withdraw(i);
        tendAll(L);
    }

    function testLatecomersWhoCancelCostNothing() public {
        uint256 i = send(0, L);
        for (nudge(i); isOpen(i); nudge(i)) {
            uint256 other = arrive(0, L);
            skip(6 hours);
            withdraw(other);
            compete(1);
        }
    }

    function testWhoMissedATurnGetsAnother() public {
        uint256 i = arrive(0, L / 3);
        for (uint256 k; k < 10; k++) {
            skip(20 hours);
            compete(L);
        }
        contest(i, L);
    }

    // No two of these fit together, and each has a deadline of its own.
    function testALongLineMovesAtFullPace() public {
        for (uint256 k; k < 6; k++) nudge(send(0, k % 2 == 0 ? L : 1));
        tendAll(L);
    }

    // The rival acts a second after each nudge.
    function testNudgesAtAnyPhaseAreEnough() public {
        for (uint256 k; k < 3; k++) {
            uint256 i = send(0, L / 50);
            skip(k * 3 hours + 1);
            for (nudge(i); isOpen(i); nudge(i)) {
                skip(1);
                compete(L);
                skip(6 hours - 1);
            }
        }
    }
}

// Each step is a transaction here, so the gas is that of cold storage.
contract CrowdTest is Line {
    function crowd(uint256 count) external {
        for (uint256 k; k < count; k++) arrive(0, 1);
    }

    function testACrowdOfAbandonedCrumbsHoldsNobodyUp() public {
        this.crowd(500);
        uint256 i = send(0, L / 100);
        nudge(i);
        arrive(0, L);
        withdraw(3);
        withdraw(257);
        finish(i);
    }
}
