// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {IQueue} from "./IQueue.sol";
import {Asset} from "../../src/Asset.sol";

// Each action goes to the queue and to a slow, exact model, and the two are compared. Worth is kept times 1e18.
abstract contract Modelled is Test {
    struct Entry {
        address owner;
        uint256 lane;
        uint256 shares;
        uint256 rate;
        uint256 earned;
        uint256 claimed;
    }

    uint256 constant ONE = 1e18;
    uint256 constant MAX = type(uint256).max;
    uint256 constant PURSE = 1e60;

    Asset asset;
    IQueue queue;
    Entry[] entries;
    mapping(address => uint256) held;
    mapping(address => uint256) cash;
    uint256 price = ONE;
    uint256 free;
    uint256 waiting;
    uint256 ripe;
    uint256 turn;
    uint256 earned;
    uint256 paid;

    function setUp() public {
        asset = new Asset();
        queue = IQueue(deploy("WithdrawalQueue", abi.encode(asset, admin)));
        for (uint256 i; i < 4; i++) {
            asset.mint(user(i), PURSE);
            cash[user(i)] = PURSE;
            vm.prank(user(i));
            asset.approve(address(queue), MAX);
        }
    }

    function user(uint256 i) internal pure returns (address) {
        return [alice, bob, carol, admin][i];
    }

    // ---- Actions

    function deposit(address who, uint256 assets) internal returns (uint256 shares) {
        shares = assets * ONE / price;
        vm.prank(who);
        assertEq(queue.deposit(assets), shares, "shares from deposit");
        held[who] += shares;
        free += shares;
        move(who, admin, assets);
        move(admin, address(queue), spend(assets));
        checkTotals(who);
    }

    function request(address who, uint256 shares) internal returns (uint256 id) {
        return request(who, 0, shares);
    }

    function request(address who, uint256 lane, uint256 shares) internal returns (uint256 id) {
        entries.push(Entry(who, lane, shares, price, 0, 0));
        id = entries.length;
        vm.prank(who);
        assertEq(queue.request(lane, shares), id, "id");
        held[who] -= shares;
        free -= shares;
        waiting += shares;
        checkTotals(who);
    }

    function cancel(uint256 id, uint256 most) internal returns (uint256 returned) {
        Entry storage e = entries[id - 1];
        uint256 shares = min(most, e.shares);
        returned = price == 0 ? shares : shares * e.rate / price;
        vm.prank(e.owner);
        assertEq(queue.cancel(id, most), returned, "shares from cancel");
        e.shares -= shares;
        waiting -= shares;
        held[e.owner] += returned;
        free += returned;
        checkTotals(e.owner);
    }

    function claim(uint256 id) internal returns (uint256 assets) {
        Entry storage e = entries[id - 1];
        assets = e.earned / ONE - e.claimed;
        vm.prank(e.owner);
        assertEq(queue.claim(id), assets, "assets from claim");
        e.claimed += assets;
        move(address(queue), e.owner, assets);
        checkTotals(e.owner);
    }

    function fill(uint256 limit) internal returns (uint256 assets) {
        assets = spend(limit);
        vm.prank(admin);
        assertEq(queue.fill(limit), assets, "cost of fill");
        move(admin, address(queue), assets);
        checkTotals(admin);
    }

    // The new price is checked against its definition: it is covered, and the next one is not.
    function report(uint256 assets) internal {
        vm.prank(admin);
        queue.report(assets);
        uint256 cap = free == 0 ? price : 1e27;
        price = queue.price();
        assertLe(price, cap, "price");
        assertLe(up(worthAt(price)), assets, "worth of all shares at the new price");
        require(price == cap || up(worthAt(price + 1)) > assets, "the price is too low");
        for (uint256 i; i < entries.length; i++) {
            if (entries[i].rate > price) entries[i].rate = price;
        }
        ripe = entries.length;
        checkTotals(admin);
    }

    function reportPrice(uint256 wanted) internal {
        report(up(worthAt(wanted)));
    }

    function refused(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(queue).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    // ---- The model

    function laneOf(uint256 t) private pure returns (uint256) {
        return [0, 0, 0, 1, 1, 2][t % 6];
    }

    // The index of the lane's first entry with waiting shares, from `i` on, or `end`.
    function first(uint256 lane, uint256 i, uint256 end) private view returns (uint256) {
        while (i < end && (entries[i].lane != lane || entries[i].shares == 0)) i++;
        return i;
    }

    function take(uint256 i, uint256 shares) private {
        Entry storage e = entries[i];
        e.shares -= shares;
        e.earned += shares * e.rate;
        waiting -= shares;
        earned += shares * e.rate;
    }

    // Share by share, but for whole rounds that end neither a request nor the fill.
    function spend(uint256 limit) private returns (uint256 cost) {
        uint256 budget = (paid + min(limit, 1e55)) * ONE;
        uint256[3] memory at = [first(0, 0, ripe), first(1, 0, ripe), first(2, 0, ripe)];
        for (uint256 t = turn; at[0] + at[1] + at[2] < 3 * ripe; t++) {
            if (t % 6 == 0) leap(at, budget);
            uint256 lane = laneOf(t);
            if (at[lane] == ripe) continue;
            if (earned + entries[at[lane]].rate > budget) break;
            take(at[lane], 1);
            at[lane] = first(lane, at[lane], ripe);
            turn = (t + 1) % 6;
        }
        cost = up(earned) - paid;
        paid += cost;
    }

    function leap(uint256[3] memory at, uint256 budget) private {
        (uint256 rounds, uint256 cost) = (MAX, 0);
        for (uint256 lane; lane < 3; lane++) {
            if (at[lane] == ripe) continue;
            rounds = min(rounds, entries[at[lane]].shares / (3 - lane));
            cost += entries[at[lane]].rate * (3 - lane);
        }
        if (cost != 0) rounds = min(rounds, (budget - earned) / cost);
        for (uint256 lane; lane < 3 && rounds > 1; lane++) {
            if (at[lane] != ripe) take(at[lane], (rounds - 1) * (3 - lane));
        }
    }

    function worthAt(uint256 p) internal view returns (uint256 worth) {
        worth = free * p;
        for (uint256 i; i < entries.length; i++) {
            Entry storage e = entries[i];
            if (e.shares != 0) worth += e.shares * min(e.rate, p);
        }
    }

    function needed(uint256 id) internal view returns (uint256) {
        if (entries[id - 1].shares == 0) return 0;
        uint256 lane = entries[id - 1].lane;
        uint256 ahead;
        for (uint256 i; i < id; i++) ahead += entries[i].lane == lane ? entries[i].shares : 0;
        uint256 rounds = (ahead - 1) / (3 - lane);
        uint256[3] memory turns = [3 * rounds, 2 * rounds, rounds];
        for (uint256 t = turn; turns[lane] < ahead; t++) turns[laneOf(t)]++;
        uint256 worth = earned;
        for (uint256 i; i < entries.length; i++) {
            Entry storage e = entries[i];
            uint256 shares = min(e.shares, turns[e.lane]);
            turns[e.lane] -= shares;
            worth += shares * e.rate;
        }
        return up(worth) - paid;
    }

    function move(address from, address to, uint256 amount) private {
        cash[from] -= amount;
        cash[to] += amount;
    }

    // ---- Comparisons

    function checkTotals(address who) internal view {
        assertEq(queue.price(), price, "price");
        assertEq(queue.freeShares(), free, "freeShares");
        assertEq(queue.waitingShares(), waiting, "waitingShares");
        assertEq(queue.balanceOf(who), held[who], "balanceOf");
        assertEq(asset.balanceOf(who), cash[who], "the caller's assets");
        assertEq(asset.balanceOf(admin), cash[admin], "the manager's assets");
        assertEq(asset.balanceOf(address(queue)), cash[address(queue)], "the queue's assets");
    }

    function check(uint256 id) internal view {
        Entry storage e = entries[id - 1];
        (address owner, uint256 shares, uint256 rate, uint256 claimable) = queue.status(id);
        require(owner == e.owner, "wrong owner");
        assertEq(shares, e.shares, "waiting shares of a request");
        assertEq(rate, e.shares == 0 ? 0 : e.rate, "rate");
        assertEq(claimable, e.earned / ONE - e.claimed, "claimable");
        assertEq(queue.needed(id), needed(id), "needed");
    }

    function checkHead() internal view {
        for (uint256 lane; lane < 3; lane++) {
            uint256 i = first(lane, 0, entries.length);
            assertEq(queue.head(lane), i == entries.length ? 0 : i + 1, "head");
        }
    }

    function checkAll() internal view {
        for (uint256 id = 1; id <= entries.length; id++) check(id);
        checkHead();
    }

    // Fills and claims everything.
    function drain() internal {
        checkAll();
        reportPrice(price);
        fill(MAX);
        for (uint256 id = 1; id <= entries.length; id++) claim(id);
        checkHead();
    }

    function up(uint256 worth) internal pure returns (uint256) {
        return (worth + ONE - 1) / ONE;
    }

    function min(uint256 a, uint256 b) internal pure returns (uint256) {
        return a < b ? a : b;
    }
}
