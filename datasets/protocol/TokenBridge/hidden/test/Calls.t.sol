// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

/// forge-config: default.isolate = false
contract CallsTest is World {
    function setUp() public {
        build(L, 3 * L);
    }

    function refused(uint256 e, address to, uint256 amount) private {
        vm.prank(alice);
        (bool ok,) = address(ends[e]).call(abi.encodeCall(IEnd.send, (to, amount)));
        require(!ok, "a bad send is accepted");
    }

    function testOnlyTheDeployerConnectsAndOnlyOnce() public {
        IEnd end = IEnd(deploy("TokenBridge", abi.encode(tokens[0], messengers[0], 1)));
        vm.prank(mallory);
        vm.expectRevert();
        end.connect(address(ends[1]));
        end.connect(address(ends[1]));
        vm.expectRevert();
        end.connect(mallory);
    }

    function testSendRefusesBadAmountsAndRecipients() public {
        for (uint256 e; e < 2; e++) {
            uint256 unit = scale(e);
            refused(e, bob, unit);
            fund(e, alice, 2 * L * unit);
            refused(e, bob, 0);
            refused(e, bob, unit - 1);
            refused(e, bob, (L + 1) * unit);
            refused(e, address(0), unit);
            refused(e, address(ends[1 - e]), unit);
        }
        setPaused(true);
        refused(0, bob, 1);
        setPaused(false);
        setBlocked(alice, true);
        refused(0, bob, 1);
    }

    function testSendStopsAtTheRoom() public {
        for (uint256 e; e < 2; e++) {
            for (uint256 k; k < 3; k++) send(e, L - 1);
            fund(e, alice, L * scale(e));
            refused(e, bob, ends[e].room() + scale(e));
        }
        checkRoom();
        for (uint256 e; e < 2; e++) {
            while (ends[e].room() / scale(e) > L) send(e, L);
            refused(e, bob, ends[e].room() + scale(e));
            if (ends[e].room() != 0) send(e, ends[e].room() / scale(e));
            refused(e, bob, scale(e));
        }
    }

    function testSendRoundsDownBeforeItChecks() public {
        fund(1, alice, 2000e18);
        uint256[2] memory mark = counts();
        vm.prank(alice);
        bytes32 id = ends[1].send(bob, 1000e18 + 1e12 - 1);
        assertEq(balance(1, alice), 1000e18, "left with the sender");
        while (mark[1] < messengers[1].count()) messengers[0].relay(mark[1]++);
        try ends[0].advance(id) {} catch {}
        assertEq(balance(0, bob), L, "delivered");
    }

    function testEqualTransfersAreKeptApart() public {
        fund(0, alice, 10);
        uint256[2] memory mark = counts();
        bytes32[2] memory id;
        for (uint256 k; k < 2; k++) {
            vm.prank(alice);
            id[k] = ends[0].send(bob, 5);
        }
        require(id[0] != id[1], "two transfers share an id");
        while (mark[0] < messengers[0].count()) messengers[1].relay(mark[0]++);
        for (uint256 k; k < 2; k++) try ends[1].advance(id[k]) {} catch {}
        assertEq(balance(1, bob), 10e12, "delivered");
    }

    function testOnlyTheSenderCancelsAndOnlyAtTheSource() public {
        arrive(0, L);
        Item storage t = items[arrive(0, L)];
        address[3] memory callers = [mallory, t.to, t.sender];
        for (uint256 k; k < 6; k++) {
            if (k == 2) continue;
            vm.prank(callers[k % 3]);
            vm.expectRevert();
            ends[k / 3].cancel(t.id);
        }
        vm.expectRevert();
        ends[0].cancel(bytes32(uint256(12345)));
        finish(1);
    }

    // Real messages of every kind are copied, by a direct call and through the messenger, before they are relayed.
    function testStrangersCannotSpeakForTheOtherEnd() public {
        uint256[2] memory mark = counts();
        send(0, L);
        copy(mark);
        push(0);
        require(isOpen(0), "a stranger's message is obeyed");
        flush(mark, 0);
        push(0);
        require(items[0].delivered, "not delivered");

        uint256 i = arrive(0, L);
        mark = counts();
        uint256 clean = vm.snapshotState();
        cancel(i);
        nudge(i);
        give(1, 9 * L * 1e12);
        sync(1);
        Messenger.Message[][2] memory said = [since(0, mark[0]), since(1, mark[1])];
        vm.revertToState(clean);
        uint256 room = ends[0].room();
        for (uint256 e; e < 2; e++) forge(e, said[e]);
        assertEq(ends[0].room(), room, "room");
        finish(i);
        checkRoom();
    }

    function since(uint256 e, uint256 first) private view returns (Messenger.Message[] memory all) {
        all = new Messenger.Message[](messengers[e].count() - first);
        for (uint256 k; k < all.length; k++) all[k] = messengers[e].message(first + k);
    }

    function copy(uint256[2] memory mark) private {
        forge(0, since(0, mark[0]));
    }

    function forge(uint256 e, Messenger.Message[] memory all) private {
        for (uint256 k; k < all.length; k++) {
            vm.prank(mallory);
            (bool ok,) = all[k].target.call(all[k].data);
            ok;
        }
        for (uint256 k; k < all.length; k++) {
            vm.prank(address(uint160(mallory) + uint160(messengers[e].count())));
            relay(e, messengers[e].post(all[k].target, all[k].data), GAS, 0);
        }
    }
}
