// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Model, IStreams} from "./helpers/Model.sol";
import "./Payouts.t.sol";
import "./Ranks.t.sol";
import "./Sequences.t.sol";
import "./Gas.t.sol";

contract BasicsTest is Model {
    function setUp() public {
        open(1e30);
    }

    function creation(address to, uint256 amount, uint256[3] memory at) private pure returns (bytes memory) {
        return abi.encodeCall(IStreams.create, (to, amount, uint40(at[0]), uint40(at[1]), uint40(at[2])));
    }

    function testCreateChecksItsArguments() public {
        refuses(alice, creation(address(0), 100, [T0, T0, T0 + 9]), "zero recipient");
        refuses(alice, creation(pool, 100, [T0, T0, T0 + 9]), "the contract as recipient");
        refuses(alice, creation(bob, 0, [T0, T0, T0 + 9]), "zero amount");
        refuses(alice, creation(bob, 100, [T0 + 1, T0, T0 + 9]), "cliff before start");
        refuses(alice, creation(bob, 100, [T0, T0 + 10, T0 + 9]), "cliff after end");
        refuses(alice, creation(bob, 100, [T0 + 9, T0 + 9, T0 + 9]), "no duration");
        refuses(alice, creation(bob, 100, [T0 - 9, T0 - 9, T0]), "ends now");
        refuses(alice, creation(bob, 100, [T0 - 9, T0 - 9, T0 - 1]), "has ended");
        create(alice, alice, 1, [T0, T0 + 1, T0 + 1]);
        create(alice, bob, 1e20, [0, 0, T0 + 1]);
        create(alice, bob, 1e29, [uint256(2 ** 36 - 2), 2 ** 36 - 2, 2 ** 36 - 1]);
        checkAll();
        vm.warp(2 ** 36 - 1);
        for (uint256 id = 1; id <= 3; id++) withdraw(id, carol);
        assertEq(net(pool), 0, "left");
    }

    function testDepositsThatBringNothingRevert() public {
        uint256 id = create(alice, bob, 1000, 100);
        bytes memory more = abi.encodeCall(streams.topUp, (id, 1));
        refuses(alice, abi.encodeCall(streams.topUp, (id, 0)), "zero top-up");
        refuses(alice, abi.encodeCall(streams.topUp, (id, 2e30)), "above the balance");
        token.setBlocked(alice, true);
        refuses(alice, more, "blocked top-up");
        refuses(alice, creation(bob, 5, [T0, T0, T0 + 9]), "blocked create");
        token.setBlocked(alice, false);

        token.seize(alice, net(alice) - 1);
        par();
        token.setFees(1, 1, 0);
        refuses(alice, more, "a top-up that is all fee");
        refuses(alice, creation(bob, 1, [T0, T0, T0 + 9]), "a deposit that is all fee");
        token.setFees(0, 0, 0);
        token.rebase(1e20);
        refuses(alice, abi.encodeCall(streams.topUp, (id, 0)), "zero top-up from dust");
        refuses(alice, creation(bob, 0, [T0, T0, T0 + 9]), "zero amount from dust");
        checkAll();
    }

    function testOnlyTheRightPartyActs() public {
        uint256 id = create(alice, bob, 1000, 100);
        token.issue(pool, 500);
        token.issue(admin, 500);
        vm.prank(admin);
        token.approve(pool, 500);
        par();
        skip(50);
        for (uint256 i = 1; i < 5; i++) {
            refuses(person(i), abi.encodeCall(streams.topUp, (id, 10)), "another's top-up");
            refuses(person(i), abi.encodeCall(streams.cancel, (id)), "another's cancel");
        }
        assertEq(refund(id, alice), 0, "refund of a running stream");
        cancel(id);
        for (uint256 i; i < 5; i++) {
            address who = person(i);
            if (who != alice) refuses(who, abi.encodeCall(streams.refund, (id, alice)), "another's refund");
            if (who != bob) refuses(who, abi.encodeCall(streams.withdraw, (id, bob)), "another's withdrawal");
            if (who != admin) refuses(who, abi.encodeCall(streams.sweep, (admin)), "another's sweep");
        }
        for (uint256 i; i < 3; i++) {
            address to = [address(0), pool, carol][i];
            withdraw(id, to);
            refund(id, to);
            sweep(to);
        }
        checkAll();
    }

    function testUnknownStreamsAreEmpty() public {
        create(alice, bob, 1000, 100);
        for (uint256 i; i < 3; i++) {
            uint256 id = [0, 2, type(uint256).max][i];
            (uint256 due, uint256 locked) = streams.balances(id);
            assertEq(due + locked + streams.withdrawable(id, bob) + streams.refundable(id, bob), 0, "unknown id");
            refuses(alice, abi.encodeCall(streams.topUp, (id, 10)), "top-up of no stream");
            refuses(alice, abi.encodeCall(streams.cancel, (id)), "cancel of no stream");
            refuses(alice, abi.encodeCall(streams.refund, (id, alice)), "refund of no stream");
            refuses(bob, abi.encodeCall(streams.withdraw, (id, bob)), "withdrawal from no stream");
            token.seize(pool, 100);
        }
    }

    function testCliffsTopUpsAndCancellationsAtEveryBoundary() public {
        for (uint256 i; i < 4; i++) create(alice, bob, 1e18 + 7, [T0 + 10, T0 + (i == 0 ? 10 : 40), T0 + 107]);
        uint8[9] memory times = [9, 10, 11, 39, 40, 41, 106, 107, 108];
        for (uint256 i; i < times.length; i++) {
            vm.warp(T0 + times[i]);
            if (times[i] < 107) for (uint256 id = 1; id <= 2; id++) topUp(id, 1e17 + i);
            if (times[i] == 39) cancel(3);
            if (times[i] == 40) cancel(4);
            if (times[i] == 106) cancel(create(alice, bob, 1000, [T0, T0, T0 + 107]));
            if (times[i] >= 40) {
                uint256 id = times[i] < 107 ? 3 : 1;
                refuses(alice, abi.encodeCall(streams.topUp, (id, 10)), "top-up when over");
                refuses(alice, abi.encodeCall(streams.cancel, (id)), "cancel when over");
            }
            withdraw(2, bob);
            checkAll();
        }
        assertEq(refund(3, alice), 1e18 + 7, "refund before the cliff");
        assertEq(refund(1, alice), 0, "refund of an ended stream");
    }

    function testTheBlocklistStopsOnlyThoseOnIt() public {
        token.issue(pool, 1e6);
        par();
        for (uint256 i; i < 5; i++) {
            address barred = [alice, bob, admin, carol, pool][i];
            uint256 id = create(alice, bob, 1e6, 100);
            token.issue(pool, 1000);
            skip(30);
            token.setBlocked(barred, true);
            if (barred != alice && barred != pool) {
                create(alice, barred, 1e6, 100);
                topUp(id, 1e5);
            }
            cancel(id);
            sync();
            withdraw(id, carol);
            refund(id, carol);
            sweep(carol);
            token.setBlocked(barred, false);
            withdraw(id, bob);
            refund(id, alice);
        }
        checkAll();
    }

    function testTheSurplusGoesFirstAndLossesAreFinal() public {
        create(alice, bob, 6000, 100);
        create(bob, carol, 3000, 200);
        token.issue(pool, 1000);
        sync();
        token.seize(pool, 1000);
        checkAll();
        token.seize(pool, 3000);
        checkAll();
        // No call saw this shortfall, so it is no loss.
        token.issue(pool, 3100);
        sync();
        skip(100);
        checkAll();
        token.seize(pool, 4600);
        sync();
        token.issue(pool, 4600);
        checkAll();
        sweep(admin);
        checkAll();
    }

    function testEveryCallMakesALossFinal() public {
        create(alice, bob, 1e20, 1000);
        create(bob, carol, 1e20, 1000);
        for (uint256 i; i < 6; i++) {
            skip(10);
            token.seize(pool, 1e19);
            if (i == 0) create(carol, alice, 1e19, 1000);
            if (i == 1) topUp(1, 1e19);
            if (i == 2) cancel(2);
            if (i == 3) withdraw(1, bob);
            if (i == 4) refund(2, bob);
            if (i == 5) sync();
            token.issue(pool, 1e19);
            checkAll();
            sweep(admin);
        }
    }

    function testStreamsGoOnAfterATotalLoss() public {
        uint256 old = create(alice, bob, 9e29, 2e6);
        cancel(create(bob, bob, 9e29, 100));
        for (uint256 i; i < 4; i++) {
            skip(7);
            token.seize(pool, net(pool));
            par();
            checkAll();
            if (i == 1) sync();
            if (i == 2) topUp(old, 1e20);
            create(carol, alice, 1e20 + i, 50);
            checkAll();
        }
        token.setLevy(1e12);
        skip(1e6);
        checkAll();
        token.setLevy(0);
        token.issue(alice, 1e30);
        par();
        topUp(old, 12345);
        skip(1e6);
        withdraw(old, bob);
        refund(2, bob);
        checkAll();
    }

    function testAStreamWithNoLossOfItsOwnIsExact() public {
        create(alice, bob, 1e24 + 1, 1000);
        for (uint256 i; i < 3; i++) {
            token.seize(pool, net(pool) / 7);
            par();
            uint256 id = create(bob, carol, 1e18 + 1, 97);
            uint256 early = create(bob, carol, 1e18 + 3, 97);
            topUp(early, 11);
            cancel(early);
            uint256 paid;
            for (uint256 j; j < 3; j++) {
                skip(13);
                topUp(id, 1001);
                paid += withdraw(id, carol);
            }
            skip(58);
            assertEq(paid + withdraw(id, carol), 1e18 + 3004, "paid in all");
            assertEq(refund(early, bob), 1e18 + 14, "refunded");
        }
    }

    // The loss of one share in 2^118 leaves each figure a hair below a whole number.
    function testFiguresNeverRoundUpToAWholeShare() public {
        open(2 ** 118);
        create(alice, bob, 2 ** 118 - 1000, 1e9);
        create(bob, carol, 10, 1e9);
        create(bob, carol, 10, 1e9);
        create(bob, carol, 1000, 1e9);
        token.seize(pool, 1);
        sync();
        for (uint256 tenth = 1; tenth <= 10; tenth++) {
            skip(1e8);
            if (tenth == 3) cancel(3);
            for (uint256 id = 2; id <= 4; id++) {
                uint256 size = id == 4 ? 100 : 1;
                uint256 past = id == 3 && tenth > 3 ? 3 : tenth;
                (uint256 due, uint256 locked) = streams.balances(id);
                assertNear(due, size * past - 1, 1, 0, "due");
                assertNear(locked, past == 10 ? 0 : size * (10 - past) - 1, 1, 0, "locked");
            }
        }
    }
}
