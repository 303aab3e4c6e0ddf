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
        entries.push(Entry(who, shares, price, 0, 0));
        id = entries.length;
        vm.prank(who);
        assertEq(queue.request(shares), id, "id");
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

    function spend(uint256 limit) private returns (uint256 cost) {
        uint256 room = (paid + min(limit, 1e55)) * ONE - earned;
        for (uint256 i; i < ripe; i++) {
            Entry storage e = entries[i];
            if (e.shares == 0) continue;
            uint256 shares = e.rate == 0 ? e.shares : min(e.shares, room / e.rate);
            uint256 worth = shares * e.rate;
            e.shares -= shares;
            e.earned += worth;
            waiting -= shares;
            earned += worth;
            room -= worth;
            if (e.shares != 0) break;
        }
        cost = up(earned) - paid;
        paid += cost;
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
        uint256 worth = earned;
        for (uint256 i; i < id; i++) worth += entries[i].shares * entries[i].rate;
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

    function checkHead() internal view returns (uint256 id) {
        if (waiting != 0) for (id = 1; entries[id - 1].shares == 0;) id++;
        assertEq(queue.head(), id, "head");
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
