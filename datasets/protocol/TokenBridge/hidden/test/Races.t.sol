// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

/// forge-config: default.isolate = false
contract RacesTest is World {
    function setUp() public {
        build(L, 3 * L);
    }

    function relayAllBackwards() private {
        for (uint256 e; e < 2; e++) {
            for (uint256 k = messengers[e].count(); k > 0; k--) relay(e, k - 1, GAS, 0);
        }
    }

    function testACancellationMayOvertakeItsTransfer() public {
        for (uint256 e; e < 2; e++) withdraw(send(e, L / 2));
        relayAllBackwards();
        checkRoom();
        for (uint256 e; e < 2; e++) nudge(send(e, L));
    }

    function testALateCancellationRefundsNothing() public {
        for (uint256 e; e < 2; e++) {
            uint256 i = arrive(e, L / 3);
            require(items[i].delivered, "not delivered");
            withdraw(i);
        }
        relayAllBackwards();
        checkRoom();
    }

    function testRepeatedMessagesCountOnce() public {
        arrive(1, L);
        uint256 i = arrive(1, L);
        for (uint256 k; k < 3; k++) advance(1, i, GAS);
        relayAllBackwards();
        cancel(i);
        for (uint256 k; k < 3; k++) {
            for (uint256 n; n < 4; n++) advance(n % 2, i, GAS);
            relayAllBackwards();
            cancel(i);
        }
        checkRoom();
        skip(48 hours + 1);
        nudge(send(1, L));
    }

    function testEveryKindOfMessageMayExpire() public {
        uint256 lost = send(0, L);
        give(1, 7e12);
        syncOnly(1);
        arrive(1, L);
        uint256 i = arrive(1, L);
        cancel(i);
        advance(1, i, GAS);
        skip(7 days);
        uint256 next = messengers[1].count();
        advance(1, i, GAS);
        while (next < messengers[1].count()) relay(1, next++, GAS, i);
        advance(0, i, GAS);
        skip(7 days);
        nudge(lost);
        checkRoom();
    }

    function testBarredRecipientsAreRefundedEvenInLineOrInAPause() public {
        arrive(1, L);
        uint256 i = arrive(1, L);
        setBlocked(items[i].to, true);
        finish(i);
        finish(sendTo(1, 5, address(dollar)));
        i = arrive(1, 9);
        setPaused(true);
        setBlocked(items[i].to, true);
        finish(i);
        setPaused(false);
        checkRoom();
        skip(48 hours + 1);
        nudge(send(1, L));
    }

    function testOnlyDollarBarsRecipients() public {
        setBlocked(bob, true);
        finish(sendTo(0, 5, bob));
        finish(sendTo(0, 5, tokens[0]));
        finish(sendTo(0, 5, tokens[1]));
    }

    function testARefusalSurvivesAnUnblocking() public {
        setBlocked(bob, true);
        uint256[2] memory mark = counts();
        uint256 i = sendTo(1, L, bob);
        flush(mark, i);
        push(i);
        advance(1, i, GAS);
        setBlocked(bob, false);
        relayAllBackwards();
        push(i);
        relayAllBackwards();
        withdraw(i);
        checkRoom();
    }

    function testAPauseOrABlockedBridgeOnlyDelays() public {
        for (uint256 k; k < 2; k++) {
            arrive(0, L);
            uint256 back = send(0, L / 2);
            uint256 i = send(1, L);
            if (k == 0) setPaused(true);
            else setBlocked(address(ends[0]), true);
            nudge(i);
            withdraw(back);
            checkRoom();
            skip(9 days);
            nudge(i);
            setPaused(false);
            setBlocked(address(ends[0]), false);
            finish(i);
            finish(back);
        }
        checkRoom();
    }

    function testABlockedSendersRefundIsKeptAndHoldsNobodyUp() public {
        arrive(0, L);
        uint256 i = arrive(0, L);
        setBlocked(items[i].sender, true);
        withdraw(i);
        checkRoom();
        for (uint256 k; k < 4; k++) finish(send(1, L));
        checkRoom();
        setBlocked(items[i].sender, false);
        finish(i);
        checkRoom();
    }

    // Reports of the reserve cross transfers in both directions, and arrive last first.
    function testOldReportsPromiseNothingTwice() public {
        for (uint256 e; e < 2; e++) {
            give(e, scale(e) * 5 / 2);
            syncOnly(e);
            arrive(1 - e, L);
            send(e, L);
            give(e, scale(e) * 7 / 2);
            syncOnly(e);
        }
        relayAllBackwards();
        // All the room is used while each end's own transfers are still free to be cancelled.
        uint256 first = items.length;
        for (uint256 e; e < 2; e++) {
            for (uint256 room; (room = ends[e].room() / scale(e)) != 0 && items.length < 16;) {
                send(e, room < L ? room : L);
            }
        }
        for (uint256 i = first; i < items.length; i++) if (items[i].from == 0) finish(i);
        for (uint256 i; i < items.length; i++) if (items[i].from == 1) withdraw(i);
        checkRoom();
    }

    function testAnOldReportDoesNotUndoANewOne() public {
        give(1, 4e12);
        syncOnly(1);
        give(1, 5e12);
        checkRoom();
        uint256 room = ends[0].room();
        relayAllBackwards();
        assertEq(ends[0].room(), room, "room");
    }

    function testTooLittleGasChangesNoOutcome() public {
        for (uint256 e; e < 2; e++) {
            uint256 next = messengers[e].count();
            uint256 i = send(e, L);
            for (uint256 gas = 5000; gas < 300_000; gas += gas / 8) relay(e, next, gas, i);
            for (uint256 gas = 2000; gas < 300_000; gas += gas / 8) advance(1 - e, i, gas);
            nudge(i);
        }
        checkRoom();
    }
}
