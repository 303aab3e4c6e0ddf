// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Modelled} from "./helpers/Modelled.sol";

contract LanesTest is Modelled {
    // Requests of up to `size` shares in random lanes, each at a higher rate than the last, and all ripe.
    function weave(uint256 count, uint256 size) private {
        deposit(alice, 100 * size);
        for (uint256 i; i < count; i++) {
            request(alice, between(0, 2), between(1, size));
            reportPrice(price + between(0.05e18, 0.5e18));
        }
    }

    function testTheRotaGoesOnFromFillToFill() public {
        deposit(alice, 100);
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 7);
        report(100);
        uint8[12] memory order = [1, 1, 1, 2, 2, 3, 1, 1, 1, 2, 2, 3];
        for (uint256 i; i < 12; i++) {
            if (i % 4 == 3) deposit(bob, 1);
            else fill(1);
            assertEq(claim(order[i]), 1, "the share whose turn it was");
        }
        drain();
    }

    function testTurnsSkippedAfterTheLastFilledShareAreKept() public {
        deposit(alice, 100);
        request(alice, 0, 1);
        report(100);
        fill(MAX);
        fill(MAX);
        request(alice, 2, 9);
        report(99);
        fill(0);
        request(alice, 0, 9);
        request(alice, 1, 9);
        report(99);
        fill(3);
        assertEq(claim(3), 2, "the two turns left to lane 0");
        cancel(3, MAX);
        fill(2);
        request(alice, 0, 4);
        checkAll();
        reportPrice(price);
        fill(1);
        assertEq(claim(5), 1, "the first turn of a round");
        drain();
    }

    function testACheapShareDoesNotOvertakeADearOne() public {
        deposit(alice, 100);
        request(alice, 1, 20);
        report(0);
        reportPrice(9e18);
        request(alice, 0, 4);
        request(alice, 2, 2);
        reportPrice(price);
        assertEq(fill(8), 0, "cost");
        assertEq(queue.waitingShares(), 26, "waiting");
        for (uint256 i; i < 6; i++) {
            fill(9);
            checkAll();
        }
        drain();
    }

    function testNeededIsTheLeastLimitAndCountsUnripeRequests() public {
        reseed(7);
        weave(14, 30);
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 200);
        fill(11);
        checkAll();
        uint256 start = vm.snapshotState();
        fill(needed(17));
        checkAll();
        vm.revertToState(start);
        reportPrice(price);
        for (uint256 id = 1; id <= 17; id++) {
            if (needed(id) == 0) continue;
            fill(queue.needed(id) - 1);
            require(entries[id - 1].shares != 0, "filled too soon");
            fill(queue.needed(id));
            require(entries[id - 1].shares == 0, "still waiting");
        }
        drain();
    }

    function testLossesToAndBesideEveryRateOfEveryLane() public {
        reseed(8);
        weave(20, 1e20);
        fill(3e20);
        cancel(12, MAX);
        cancel(19, MAX);
        request(alice, 1, 5e19);
        for (uint256 id = 1; id <= 21; id++) {
            uint256 start = vm.snapshotState();
            report(up(worthAt(entries[id - 1].rate)) - id % 2);
            fill(needed(21) / 2);
            check(id);
            check(21);
            vm.revertToState(start);
        }
    }

    function testDepositsServeAllLanesAndGiftsChangeNothing() public {
        reseed(9);
        weave(12, 1e20);
        asset.mint(address(queue), 77e18);
        cash[address(queue)] += 77e18;
        deposit(carol, 130e18);
        deposit(carol, needed(9));
        request(carol, 2, 1e18);
        checkAll();
        deposit(carol, 1e24 + 3);
        assertEq(queue.waitingShares(), 1e18, "what is not ripe");
        drain();
    }
}
