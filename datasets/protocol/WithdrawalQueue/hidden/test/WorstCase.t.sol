// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {IQueue} from "./helpers/IQueue.sol";
import {Crowd} from "./helpers/Crowd.sol";
import {Asset} from "../src/Asset.sol";

abstract contract Budgeted is Test {
    uint256 constant MAX = type(uint256).max;
    uint256 constant DEPOSIT = 300_000;
    uint256 constant REQUEST = 300_000;
    uint256 constant CANCEL = 360_000;
    uint256 constant CLAIM = 260_000;
    uint256 constant REPORT = 260_000;
    uint256 constant FILL = 260_000;
    uint256 constant VIEW = 200_000;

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
        deposit(alice, 10_000e18);
        deposit(address(crowd), 20_000e18);
    }

    function within(uint256 budget, address who, bytes memory data, string memory what) private {
        assertLe(gasOf(who, address(queue), data), budget, what);
    }

    function deposit(address who, uint256 assets) internal {
        within(DEPOSIT, who, abi.encodeCall(IQueue.deposit, (assets)), "gas of deposit");
    }

    function request(address who, uint256 shares) internal {
        within(REQUEST, who, abi.encodeCall(IQueue.request, (shares)), "gas of request");
    }

    function cancel(address who, uint256 id, uint256 most) internal {
        within(CANCEL, who, abi.encodeCall(IQueue.cancel, (id, most)), "gas of cancel");
    }

    function claim(address who, uint256 id) internal returns (uint256 assets) {
        uint256 before = asset.balanceOf(who);
        within(CLAIM, who, abi.encodeCall(IQueue.claim, (id)), "gas of claim");
        return asset.balanceOf(who) - before;
    }

    function report(uint256 assets) internal {
        within(REPORT, address(crowd), abi.encodeCall(IQueue.report, (assets)), "gas of report");
    }

    function fill(uint256 limit) internal {
        within(FILL, address(crowd), abi.encodeCall(IQueue.fill, (limit)), "gas of fill");
    }

    function look(uint256 id) internal {
        within(VIEW, bob, abi.encodeCall(IQueue.status, (id)), "gas of status");
        within(VIEW, bob, abi.encodeCall(IQueue.needed, (id)), "gas of needed");
        within(VIEW, bob, abi.encodeCall(IQueue.head, ()), "gas of head");
        within(VIEW, bob, abi.encodeCall(IQueue.price, ()), "gas of price");
        within(VIEW, bob, abi.encodeCall(IQueue.freeShares, ()), "gas of freeShares");
        within(VIEW, bob, abi.encodeCall(IQueue.waitingShares, ()), "gas of waitingShares");
        within(VIEW, bob, abi.encodeCall(IQueue.balanceOf, (alice)), "gas of balanceOf");
    }
}

contract NibbledRequestTest is Budgeted {
    function testGasOfARequestFilledAtHundredsOfRates() public {
        open();
        request(alice, 1000e18);
        request(alice, 1000e18);
        report(30_000e18);
        uint256 spent = crowd.nibble(510);
        assertEq(spent, 510e18 - 509 * 255 * 1e12, "spent");
        look(1);
        look(2);
        cancel(alice, 1, 1e18);
        assertEq(claim(alice, 1), spent, "claimed");
        fill(1e18);
        report(20_000e18);
        cancel(alice, 1, MAX);
        fill(MAX);
        claim(alice, 2);
    }
}

// 8,191 requests of one whole share each. Request n has the rate 1e18 + (n - 1) * 1e12.
contract LongQueueTest is Budgeted {
    uint256 constant COUNT = 8191;

    function setUp() public {
        open();
        crowd.climb(COUNT, 1);
    }

    function rateOf(uint256 id) private pure returns (uint256) {
        return 1e18 + (id - 1) * 1e12;
    }

    function worthOf(uint256 count) private pure returns (uint256) {
        return count * (1e18 + rateOf(count)) / 2;
    }

    function testGasOfRequestsAndCancellations() public {
        for (uint256 i; i < 3; i++) request(alice, 1e18);
        uint256[7] memory ids = [uint256(1), 2, 4096, 4097, 5461, 8190, 8191];
        uint256 gone;
        for (uint256 i; i < ids.length; i++) {
            cancel(address(crowd), ids[i], 0.5e18);
            look(ids[i]);
            cancel(address(crowd), ids[i], MAX);
            gone += rateOf(ids[i]);
        }
        assertEq(queue.needed(8192), worthOf(8192) - gone, "needed");
        cancel(alice, 8192, MAX);
        fill(MAX);
        assertEq(asset.balanceOf(address(queue)), worthOf(COUNT) - gone, "kept for claims");
        assertEq(queue.head(), 8193, "head");
    }

    function testGasOfFillsAndClaimsOverThousandsOfRates() public {
        uint256 start = vm.snapshotState();
        deposit(bob, worthOf(8190) + 0.5e18);
        assertEq(queue.head(), 8191, "head");
        deposit(alice, 5e18);
        vm.revertToState(start);
        fill(worthOf(8190) + 0.5e18);
        look(8191);
        cancel(address(crowd), 8191, 0.1e18);
        report(1000e18);
        uint256[6] memory ids = [uint256(1), 4095, 4096, 4097, 6143, 8190];
        for (uint256 i; i < ids.length; i++) {
            look(ids[i]);
            assertEq(claim(address(crowd), ids[i]), rateOf(ids[i]), "claimed");
        }
        assertNear(claim(address(crowd), 8191), 0.5e18, 2, 0, "claimed in part");
    }

    function testGasOfLossesOverThousandsOfRates() public {
        uint256[5] memory ids = [uint256(1), 2047, 4095, 4096, 8190];
        for (uint256 i; i < ids.length; i++) {
            uint256 start = vm.snapshotState();
            uint256 id = ids[i];
            uint256 price = rateOf(id) + 5e11;
            report(worthOf(id) + (30_000 - id) * price);
            assertEq(queue.price(), price, "price");
            assertEq(queue.needed(COUNT), worthOf(id) + (COUNT - id) * price, "needed");
            request(alice, 1e18);
            cancel(address(crowd), id + 1, 0.5e18);
            // A second loss, in the middle of a request.
            fill(worthOf(id) - 0.5e18);
            report(10_000e18);
            look(id);
            fill(MAX);
            assertEq(claim(alice, 8192), queue.price(), "claimed");
            vm.revertToState(start);
        }
    }

    function testGasBehindHundredsOfCancelledRequests() public {
        crowd.cancelRange(2, 400);
        fill(1e18);
        assertEq(queue.head(), 401, "head");
        look(400);
        deposit(bob, rateOf(401));
        assertEq(claim(address(crowd), 401), rateOf(401), "claimed");
        assertEq(claim(address(crowd), 400), 0, "claimed after cancelling");
        report(0);
        fill(0);
        assertEq(queue.waitingShares(), 0, "waiting");
        look(COUNT);
    }
}
