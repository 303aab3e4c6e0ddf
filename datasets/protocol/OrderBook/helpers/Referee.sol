// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Market.sol";

// Makes each call on the book and on a slow, exact model of it, and compares results, reverts and balances.
contract Referee is Market {
    struct Entry {
        address owner;
        bool bid;
        uint256 price;
        uint256 open;
        uint256 filled;
    }

    Entry[] private entries;
    mapping(bool => uint256[]) private queues; // ids, by priority
    mapping(address => mapping(bool => uint256)) private earnings;
    mapping(address => mapping(bool => uint256)) private refunds;
    address[3] private people = [alice, bob, carol];

    constructor() {
        openMarket();
        entries.push();
    }

    function place(address who, bool buy, uint64 price, uint64 size) public returns (uint256 id) {
        (uint256 units, uint256 sum) = plan(buy, price, size, ANY);
        uint256 cost = (buy ? sum : units) + deposit(buy, price, size - units);
        bytes memory result = pay(who, buy, cost, buy ? units : sum, abi.encodeCall(book.place, (buy, price, size)));
        if (result.length == 0) return 0;
        fill(!buy, units);
        if (units < size) id = rest(Entry(who, buy, price, size - units, 0));
        assertEq(abi.decode(result, (uint256)), id, "id");
    }

    function take(address who, bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote) public {
        bytes memory data = abi.encodeCall(book.take, (buy, limit, maxUnits, maxQuote));
        (uint256 units, uint256 sum) = preview(buy, limit, maxUnits, maxQuote);
        data = buy ? pay(who, buy, sum, units, data) : pay(who, buy, units, sum, data);
        if (data.length == 0) return;
        fill(!buy, units);
        (uint256 foundUnits, uint256 foundSum) = abi.decode(data, (uint256, uint256));
        assertEq(foundUnits, units, "units taken");
        assertEq(foundSum, sum, "sum taken");
    }

    function preview(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote)
        public
        view
        returns (uint256 units, uint256 sum)
    {
        (units, sum) = plan(buy, limit, maxUnits, maxQuote);
        (uint256 foundUnits, uint256 foundSum) = book.preview(buy, limit, maxUnits, maxQuote);
        assertEq(foundUnits, units, "units previewed");
        assertEq(foundSum, sum, "sum previewed");
    }

    function cancel(uint256 id, uint64 units) public returns (uint256 refund) {
        Entry storage e = entries[id];
        uint256 removed = min(units, e.open);
        e.open -= removed;
        refund = deposit(e.bid, e.price, removed);
        bytes memory result = pay(e.owner, !e.bid, 0, refund, abi.encodeCall(book.cancel, (id, units)));
        assertEq(abi.decode(result, (uint256)), refund, "refund");
    }

    function evict(bool bids, uint64 limit) public returns (uint256 units) {
        for (uint256 i; i < queues[bids].length; i++) {
            Entry storage e = entries[queues[bids][i]];
            if (e.open == 0 || (bids ? e.price >= limit : e.price <= limit)) continue;
            units += e.open;
            refunds[e.owner][bids] += deposit(bids, e.price, e.open);
            e.open = 0;
        }
        vm.prank(admin);
        assertEq(book.evict(bids, limit), units, "units evicted");
    }

    function claim(address owner, bool bids) public returns (uint256 earned, uint256 refund) {
        uint256[2] memory held = [uint256(coin(!bids).balanceOf(owner)), coin(bids).balanceOf(owner)];
        vm.prank(held[0] % 2 == 0 ? owner : address(0x57A6E2));
        (earned, refund) = book.claim(owner, bids);
        assertEq(earned, earnings[owner][bids], "earnings claimed");
        assertEq(refund, refunds[owner][bids], "refund claimed");
        assertEq(coin(!bids).balanceOf(owner), held[0] + earned, "balance of the coin earned");
        assertEq(coin(bids).balanceOf(owner), held[1] + refund, "balance of the coin refunded");
        (earnings[owner][bids], refunds[owner][bids]) = (0, 0);
    }

    // Compares every view of every order and owner.
    function audit() public view {
        for (uint256 id = 1; id < entries.length; id++) {
            (uint256 open, uint256 filled) = book.order(id);
            assertEq(open, entries[id].open, "open");
            assertEq(filled, entries[id].filled, "filled");
            if (open == 0) assertEq(book.ahead(id), 0, "ahead of an order with nothing open");
        }
        for (uint256 i; i < 6; i++) {
            (address who, bool bids) = (people[i / 2], i % 2 == 0);
            (uint256 earned, uint256 refund) = book.claimable(who, bids);
            assertEq(earned, earnings[who][bids], "claimable earnings");
            assertEq(refund, refunds[who][bids], "claimable refund");
        }
        auditQueue(BUY);
        auditQueue(SELL);
    }

    // Everyone leaves, and must be paid in full.
    function windUp() public {
        audit();
        for (uint256 id = 1; id < entries.length; id++) {
            if (entries[id].open != 0) cancel(id, MOST);
        }
        for (uint256 i; i < 6; i++) claim(people[i / 2], i % 2 == 0);
        auditQueue(BUY);
        auditQueue(SELL);
    }

    // Seeded calls, mostly on one side. It has `prices` prices that are `tick` apart, and sizes go up to `most`.
    function play(bool bids, uint256 seed, uint256 steps, uint64[3] memory pricesTickMost) external {
        reseed(seed);
        for (uint256 i; i < steps; i++) {
            step(bids, i < 12 ? 0 : between(0, 24), pricesTickMost);
            if (i % 50 == 49) audit();
        }
        windUp();
    }

    function step(bool bids, uint256 kind, uint64[3] memory range) private {
        address who = people[anyScale(0, 2)];
        uint64 price = uint64(between(1, range[0]) * range[1]);
        uint64 size = uint64(anyScale(1, range[2]));
        if (kind < 12) {
            place(who, bids, price, size);
        } else if (kind < 13) {
            place(who, !bids, price, size);
        } else if (kind < 16) {
            take(who, !bids, price, uint128(size) * 3, ANY);
        } else if (kind < 18) {
            (, uint256 sum) = plan(!bids, bids ? 0 : TOP, size, ANY);
            take(who, !bids, bids ? 0 : TOP, ALL, between(sum / 2, sum));
        } else if (kind < 21) {
            uint256 id = entries.length - anyScale(1, entries.length - 1);
            cancel(id, kind == 18 ? MOST : uint64(between(0, entries[id].open)));
        } else if (kind < 24) {
            uint256 depth = anyScale(0, range[0]);
            evict(bids, uint64((bids ? depth : range[0] - depth) * range[1]));
        } else {
            claim(who, bids);
        }
    }

    // ---- The model

    function plan(bool buy, uint256 limit, uint256 maxUnits, uint256 maxQuote)
        private
        view
        returns (uint256 units, uint256 sum)
    {
        uint256[] storage queue = queues[!buy];
        for (uint256 i; i < queue.length; i++) {
            Entry storage e = entries[queue[i]];
            if (buy ? e.price > limit : e.price < limit) break;
            uint256 part = min(min(e.open, maxUnits - units), (maxQuote - sum) / e.price);
            units += part;
            sum += part * e.price;
            if (part < e.open) break;
        }
    }

    function fill(bool bids, uint256 units) private {
        for (uint256 i; units != 0; i++) {
            Entry storage e = entries[queues[bids][i]];
            uint256 part = min(e.open, units);
            if (part == 0) continue;
            units -= part;
            e.open -= part;
            e.filled += part;
            earnings[e.owner][bids] += bids ? part : part * e.price;
        }
    }

    function rest(Entry memory e) private returns (uint256 id) {
        id = entries.length;
        entries.push(e);
        uint256[] storage queue = queues[e.bid];
        uint256 i = queue.length;
        for (queue.push(); i > 0; i--) {
            uint256 price = entries[queue[i - 1]].price;
            if (e.bid ? price >= e.price : price <= e.price) break;
            queue[i] = queue[i - 1];
        }
        queue[i] = id;
    }

    function auditQueue(bool bids) private view {
        uint256 units;
        uint256 first;
        for (uint256 i; i < queues[bids].length; i++) {
            Entry storage e = entries[queues[bids][i]];
            if (e.open == 0) continue;
            if (first == 0) first = e.price;
            assertEq(book.ahead(queues[bids][i]), units, "ahead");
            units += e.open;
        }
        assertEq(book.best(bids), first, "best");
    }

    // Makes a call that costs one coin and yields the other. Returns nothing if the caller cannot pay for it.
    function pay(address who, bool inQuote, uint256 cost, uint256 gain, bytes memory data)
        private
        returns (bytes memory)
    {
        uint256[2] memory held = [uint256(coin(inQuote).balanceOf(who)), coin(!inQuote).balanceOf(who)];
        vm.prank(who);
        (bool ok, bytes memory result) = address(book).call(data);
        if (cost > held[0]) {
            require(!ok, "a call succeeds though its caller cannot pay");
            return "";
        }
        require(ok && result.length != 0, "a valid call reverts");
        assertEq(coin(inQuote).balanceOf(who), held[0] - cost, "balance of the coin paid");
        assertEq(coin(!inQuote).balanceOf(who), held[1] + gain, "balance of the coin received");
        return result;
    }

    function coin(bool isQuote) private view returns (Coin) {
        return isQuote ? quote : base;
    }

    function deposit(bool bid, uint256 price, uint256 units) private pure returns (uint256) {
        return bid ? units * price : units;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
