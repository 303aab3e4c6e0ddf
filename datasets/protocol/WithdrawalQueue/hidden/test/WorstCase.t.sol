// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {IQueue} from "./helpers/IQueue.sol";
import {Crowd} from "./helpers/Crowd.sol";
import {Asset} from "../src/Asset.sol";

abstract contract Budgeted is Test {
    uint256 constant MAX = type(uint256).max;
    uint256 constant DEPOSIT = 365_000;
    uint256 constant REQUEST = 118_000;
    uint256 constant CANCEL = 260_000;
    uint256 constant CLAIM = 192_000;
    uint256 constant REPORT = 405_000;
    uint256 constant FILL = 320_000;
    uint256 constant NEEDED = 210_000;
    uint256 constant VIEW = 135_000;

    Asset asset;
    IQueue queue;
    Crowd crowd;

    function open() internal {
        asset = new Asset();
        crowd = new Crowd();
        queue = IQueue(deploy("WithdrawalQueue", abi.encode(asset, crowd)));
        crowd.open(queue, asset);
        asset.mint(address(crowd), 1e30);
        asset.mint(alice, 1e30);
        asset.mint(bob, 1e30);
        vm.prank(alice);
        asset.approve(address(queue), 1e30);
        vm.prank(bob);
        asset.approve(address(queue), 1e30);
        deposit(alice, 20_000e18);
        deposit(address(crowd), 10_000e18);
    }

    function rateOf(uint256 step) internal pure returns (uint256) {
        return 1e18 + step * 1e12;
    }

    function within(uint256 budget, address who, bytes memory data, string memory what) private {
        assertLe(gasOf(who, address(queue), data), budget, what);
    }

    // It costs more to pay an account that holds nothing.
    function empty(address payee, address payer) private returns (uint256 held) {
        if (payee != payer) held = asset.balanceOf(payee);
        if (held == 0) return 0;
        vm.prank(payee);
        asset.transfer(carol, held);
    }

    function deposit(address who, uint256 assets) internal {
        uint256 spent = empty(address(crowd), who);
        within(DEPOSIT, who, abi.encodeCall(IQueue.deposit, (assets)), "gas of deposit");
        asset.mint(address(crowd), spent);
    }

    function request(address who, uint256 lane, uint256 shares) internal {
        within(REQUEST, who, abi.encodeCall(IQueue.request, (lane, shares)), "gas of request");
    }

    function cancel(address who, uint256 id, uint256 most) internal {
        within(CANCEL, who, abi.encodeCall(IQueue.cancel, (id, most)), "gas of cancel");
    }

    function claim(address who, uint256 id) internal returns (uint256 assets) {
        uint256 spent = empty(who, address(0));
        within(CLAIM, who, abi.encodeCall(IQueue.claim, (id)), "gas of claim");
        assets = asset.balanceOf(who);
        asset.mint(who, spent);
    }

    function report(uint256 assets) internal {
        within(REPORT, address(crowd), abi.encodeCall(IQueue.report, (assets)), "gas of report");
    }

    function fill(uint256 limit) internal {
        within(FILL, address(crowd), abi.encodeCall(IQueue.fill, (limit)), "gas of fill");
    }

    function look(uint256 id) internal {
        within(VIEW, bob, abi.encodeCall(IQueue.status, (id)), "gas of status");
        within(NEEDED, bob, abi.encodeCall(IQueue.needed, (id)), "gas of needed");
        within(VIEW, bob, abi.encodeCall(IQueue.head, (id % 3)), "gas of head");
        within(VIEW, bob, abi.encodeCall(IQueue.price, ()), "gas of price");
        within(VIEW, bob, abi.encodeCall(IQueue.freeShares, ()), "gas of freeShares");
        within(VIEW, bob, abi.encodeCall(IQueue.waitingShares, ()), "gas of waitingShares");
        within(VIEW, bob, abi.encodeCall(IQueue.balanceOf, (alice)), "gas of balanceOf");
    }
}

contract OtherHistoriesTest is Budgeted {
    function testGasOfRequestsFilledAtAThousandRates() public {
        open();
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 4000e18);
        report(30_000e18);
        uint256 spent = crowd.nibble(1022);
        assertEq(spent, 6 * (1022e18 - 1021 * 511 * 1e12), "spent");
        for (uint256 id = 1; id <= 3; id++) {
            look(id);
            cancel(alice, id, 1e18);
            assertEq(claim(alice, id), spent / 6 * (4 - id), "claimed");
        }
        deposit(bob, 7e18);
        report(20_000e18);
        fill(7e18);
        report(10_000e18);
        fill(MAX);
        claim(alice, 2);
    }

    // A design that records every report grows even while nothing happens.
    function testGasAfterIdleReportsWhileSharesWait() public {
        open();
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 100e18);
        crowd.repeatReport(2048, 30_000e18);
        fill(6e18);
        assertEq(claim(alice, 1), 3e18, "claimed");
    }

    function testGasAfterIdleReportsWhileNoShareWaits() public {
        open();
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 100e18);
        report(30_000e18);
        fill(MAX);
        crowd.repeatReport(2045, 29_700e18);
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 100e18);
        report(29_700e18);
        look(4);
    }

    function testGasOfOneLongLane() public {
        open();
        crowd.climb(1025, 1, 1);
        crowd.pile(1022, 1);
        for (uint256 i; i < 3; i++) request(alice, 1, 1e18);
        uint256 start = vm.snapshotState();
        request(address(crowd), 0, queue.balanceOf(address(crowd)));
        request(alice, 2, queue.balanceOf(alice));
        cancel(address(crowd), 1, 0.5e18);
        vm.revertToState(start);
        uint256[6] memory ids = [uint256(1), 2, 513, 1023, 1024, 2047];
        for (uint256 i; i < ids.length; i++) {
            cancel(address(crowd), ids[i], 0.5e18);
            look(ids[i]);
        }
        crowd.cancelRange(3, 200);
        fill(1.1e18);
        assertEq(queue.head(1), 201, "head behind cancelled requests");
        look(202);
        report(31_000e18);
        deposit(bob, 5000e18);
        for (uint256 i; i < ids.length; i++) {
            look(ids[i]);
            assertEq(claim(address(crowd), ids[i]), rateOf(ids[i] > 1025 ? 1025 : ids[i] - 1) / 2, "claimed");
        }
    }
}

// 980 steps, each with one whole share in every lane. Step n, from 0, has the rate 1e18 + n * 1e12.
contract ThreeLongLanesTest is Budgeted {
    uint256 constant STEPS = 980;

    function setUp() public {
        open();
        crowd.climb(STEPS, 0, 3);
    }

    function worthOf(uint256 count) private pure returns (uint256) {
        return count * (1e18 + rateOf(count - 1)) / 2;
    }

    function testGasOfFillsOverHundredsOfRates() public {
        uint256[6] memory counts = [uint256(6), 258, 510, 516, 768, 978];
        for (uint256 i; i < counts.length; i++) {
            uint256 start = vm.snapshotState();
            uint256 n = counts[i];
            uint256 cost = worthOf(n) + worthOf(n * 2 / 3) + worthOf(n / 3);
            assertEq(queue.needed(n), cost, "needed");
            look(3 * n - 2);
            if (i % 2 == 0) deposit(bob, cost);
            else fill(cost);
            assertEq(asset.balanceOf(address(queue)), cost, "kept for claims");
            assertEq(queue.head(1), 2 * n + 2, "head");
            assertEq(claim(address(crowd), n), rateOf(n / 3 - 1), "claimed");
            fill(900.5e18);
            deposit(alice, 400.5e18);
            look(3 * STEPS);
            fill(MAX);
            assertEq(asset.balanceOf(address(queue)), 3 * worthOf(STEPS) - rateOf(n / 3 - 1), "kept in the end");
            vm.revertToState(start);
        }
    }

    function testGasOfLossesOverHundredsOfRates() public {
        uint256[6] memory counts = [uint256(1), 255, 511, 512, 683, 979];
        for (uint256 i; i < counts.length; i++) {
            uint256 start = vm.snapshotState();
            uint256 n = counts[i];
            uint256 price = rateOf(n) - 5e11;
            report(3 * worthOf(n) + (30_000 - 3 * n) * price);
            assertEq(queue.price(), price, "price");
            assertEq(queue.needed(3 * STEPS), 3 * (worthOf(n) + (STEPS - n) * price), "needed");
            for (uint256 lane; lane < 3; lane++) request(alice, lane, 1e18);
            report(40_000e18);
            cancel(address(crowd), 3 * n + 1, 0.5e18);
            // A second loss, in the middle of three requests.
            fill(n * 1e18);
            report(10_000e18);
            look(3 * n);
            fill(MAX);
            assertEq(claim(alice, 3 * STEPS + 3), queue.price(), "claimed");
            vm.revertToState(start);
        }
    }

    function testGasOfAGainAndOfATotalLoss() public {
        for (uint256 lane; lane < 3; lane++) request(alice, lane, 1e18);
        report(100_000e18);
        uint256 start = vm.snapshotState();
        request(alice, 0, 1e18);
        report(100_000e18);
        // One unit short of a share that is worth more than three, so that the manager gets a remainder.
        deposit(bob, queue.needed(3 * STEPS + 4) - 1);
        assertEq(queue.head(0), 3 * STEPS + 4, "head");
        vm.revertToState(start);
        start = vm.snapshotState();
        deposit(bob, 5000e18);
        assertEq(queue.waitingShares(), 0, "waiting after a large deposit");
        vm.revertToState(start);
        report(0);
        fill(0);
        assertEq(queue.waitingShares(), 0, "waiting");
        look(3 * STEPS);
    }
}
