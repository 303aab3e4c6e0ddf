// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model, IStreams} from "./helpers/Model.sol";

// The streams here are made in bulk and bypass the model: only gas is checked.
contract GasTest is Model {
    uint256 private constant LAST = 2 ** 36 - 1;
    uint256 private made;

    function begin() private {
        open(2 ** 118);
        token.setFees(30, 70, 2 ** 100);
        vm.warp(1);
        made = 0;
    }

    function creation(uint256 one, uint256 other) private pure returns (bytes memory) {
        (uint40 cliff, uint40 end) = one < other ? (uint40(one), uint40(other)) : (uint40(other), uint40(one));
        return abi.encodeCall(IStreams.create, (bob, 2 ** 108 + 12_345, cliff - cliff / 3, cliff, end));
    }

    function make(uint256 one, uint256 other) private returns (uint256) {
        vm.prank(alice);
        (bool ok,) = pool.call(creation(one, other));
        require(ok, "create reverts");
        return ++made;
    }

    // Measures a call with no loss, with a small one, and with one that reaches what is due.
    function measure(address who, bytes memory data, uint256 limit, string memory what) private {
        for (uint256 i; i < 3; i++) {
            uint256 state = vm.snapshotState();
            if (i > 0) token.seize(pool, i == 1 ? 2 ** 90 : net(pool) - 2 ** 60);
            bool works = i < 2 || bytes4(data) != IStreams.refund.selector;
            uint256 used = works ? gasOf(who, pool, data) : 0;
            vm.revertToState(state);
            if (i == 0) assertLe(used, limit, string.concat("gas of ", what));
            else assertLe(used, limit + 400_000, string.concat("gas of ", what, " with a loss"));
        }
    }

    function change(bytes memory data, string memory what) private {
        measure(alice, data, 790_000, what);
    }

    function cheap(address who, bytes memory data, string memory what) private {
        measure(who, data, 360_000, what);
    }

    function reads(uint256 id) private {
        measure(mallory, abi.encodeCall(streams.sync, ()), 60_000, "sync");
        cheap(mallory, abi.encodeCall(streams.withdrawable, (id, mallory)), "withdrawable");
        cheap(bob, abi.encodeCall(streams.withdraw, (id, mallory)), "withdraw");
    }

    function testGasAmongFewStreams() public {
        for (uint256 i; i < 2; i++) {
            begin();
            (uint256 cliff, uint256 end) = i == 0 ? (2 ** 35 - 2, LAST - 1) : (2 ** 34 + 1, 2 ** 35 + 1);
            make(1, 2);
            vm.warp(2);
            change(creation(cliff, end), "create");
        }
    }

    function testGasAfterManyLosses() public {
        begin();
        make(2 ** 20, 2 ** 21);
        make(2 ** 19, LAST);
        make(2 ** 34, LAST);
        vm.prank(alice);
        streams.cancel(3);
        this.erode();
        reads(1);
        change(abi.encodeCall(streams.topUp, (2, 2 ** 100)), "topUp");
        change(abi.encodeCall(streams.cancel, (2)), "cancel");
        cheap(mallory, abi.encodeCall(streams.balances, (2)), "balances");
        cheap(mallory, abi.encodeCall(streams.surplus, ()), "surplus");
        cheap(mallory, abi.encodeCall(streams.refundable, (4, mallory)), "refundable");
        cheap(alice, abi.encodeCall(streams.refund, (4, mallory)), "refund");
        token.issue(pool, 2 ** 100);
        assertLe(gasOf(admin, pool, abi.encodeCall(streams.sweep, (mallory))), 360_000, "gas of sweep");
    }

    function erode() external {
        make(2 ** 33, LAST);
        for (uint256 i; i < 280; i++) {
            skip(2 ** 13);
            // Late on, the losses are deep, and a top-up brings more.
            (, uint256 locked) = i < 260 ? (0, 0) : streams.balances(4);
            token.seize(pool, i < 260 ? 2 ** 80 : locked - (locked >> 40));
            if (i < 260) {
                streams.sync();
            } else {
                vm.prank(alice);
                streams.topUp(4, 2 ** 110);
            }
        }
        vm.prank(alice);
        streams.cancel(4);
    }

    function testGasInACrowd() public {
        inACrowd(0x1000);
        inACrowd(0x6db6db6db);
    }

    function testGasAfterEveryoneCancels() public {
        begin();
        this.desert(0xaffffffff, LAST);
        change(creation(0xaffffffff, LAST), "create");
    }

    function desert(uint256 cliff, uint256 end) external {
        for (uint256 bit; bit < 36; bit++) make(cliff ^ 1 << bit, end ^ 1 << bit);
        for (uint256 id = 1; id <= made; id++) {
            vm.prank(alice);
            streams.cancel(id);
        }
    }

    function inACrowd(uint256 time) private {
        begin();
        (uint256 cliff, uint256 end) = (0xaffffffff, LAST);
        this.crowd(time, cliff, end);
        vm.warp(time);
        reads(1);
        change(creation(cliff, end), "create");
        uint256 id = make(cliff, end);
        change(abi.encodeCall(streams.topUp, (id, 2 ** 100)), "topUp");
        change(abi.encodeCall(streams.cancel, (id)), "cancel");
    }

    // Puts cliffs and ends at every distance on both sides of three times, none of which a call has yet passed.
    function crowd(uint256 time, uint256 cliff, uint256 end) external {
        make(2, 100);
        for (uint256 bit = 35; bit >= 3; bit--) make(cliff ^ 1 << bit, end ^ 1 << bit);
        make(cliff ^ 1, end ^ 1);
        uint256 waiting;
        for (uint256 bit; bit < 36; bit++) {
            for (uint256 k = 1; k < (bit % 4 == 0 ? 16 : bit % 3 == 0 ? 8 : 0); k++) {
                uint256 near = time ^ k << bit;
                if (near < 3) continue;
                if (waiting != 0) make(waiting, near);
                waiting = waiting == 0 ? near : 0;
            }
        }
    }
}
