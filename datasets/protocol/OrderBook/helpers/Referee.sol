// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Market.sol";

// Makes each call on the book and on a slow, exact model of it, and compares results, reverts and balances.
contract Referee is Market {
    struct Entry {
        address owner;
        bool bid;
        bool unclaimedFill;
        uint256 price;
        uint256 open;
        uint256 filled;
        uint256 earned; // in 1e-22
        uint256 claimed;
    }

    Entry[] private entries;
    mapping(bool => uint256[]) private queues; // ids, by priority
    uint256 private fee;

    constructor() {
        openMarket();
        entries.push();
    }

    function place(address who, bool buy, uint96 price, uint128 size) public returns (uint256 id) {
        (uint256 units, uint256 sum) = plan(buy, price, size, ANY);
        uint256 cost = (buy ? sum : units) + deposit(buy, price, size - units);
        bytes memory result = pay(who, buy, cost, buy ? units : sum, abi.encodeCall(book.place, (buy, price, size)));
        if (result.length == 0) return 0;
        fill(!buy, units);
        if (units < size) id = rest(Entry(who, buy, false, price, size - units, 0, 0, 0));
        assertEq(abi.decode(result, (uint256)), id, "id");
    }

    function take(address who, bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote) public {
        bytes memory data = abi.encodeCall(book.take, (buy, limit, maxUnits, maxQuote));
        (uint256 units, uint256 sum) = preview(buy, limit, maxUnits, maxQuote);
        data = buy ? pay(who, buy, sum, units, data) : pay(who, buy, units, sum, data);
        if (data.length == 0) return;
        fill(!buy, units);
        (uint256 foundUnits, uint256 foundSum) = abi.decode(data, (uint256, uint256));
        assertEq(foundUnits, units, "units taken");
        assertEq(foundSum, sum, "sum taken");
    }

    function preview(bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote)
        public
        view
        returns (uint256 units, uint256 sum)
    {
        (units, sum) = plan(buy, limit, maxUnits, maxQuote);
        (uint256 foundUnits, uint256 foundSum) = book.preview(buy, limit, maxUnits, maxQuote);
        assertEq(foundUnits, units, "units previewed");
        assertEq(foundSum, sum, "sum previewed");
    }

    function cancel(uint256 id, uint128 units) public returns (uint256 refund) {
        Entry storage e = entries[id];
        refund = deposit(e.bid, e.price, e.open + e.filled);
        e.open -= min(units, e.open);
        refund -= deposit(e.bid, e.price, e.open + e.filled);
        bytes memory result = pay(e.owner, !e.bid, 0, refund, abi.encodeCall(book.cancel, (id, units)));
        assertEq(abi.decode(result, (uint256)), refund, "refund");
    }

    function claim(uint256 id) public returns (uint256 paid) {
        Entry storage e = entries[id];
        paid = e.earned / 1e22 - e.claimed;
        e.claimed += paid;
        e.unclaimedFill = false;
        uint256 held = coin(!e.bid).balanceOf(e.owner);
        vm.prank(id % 2 == 0 ? e.owner : address(0x57A6E2));
        assertEq(book.claim(id), paid, "claim");
        assertEq(coin(!e.bid).balanceOf(e.owner), held + paid, "owner's balance after a claim");
    }

    function setFee(uint16 bps) public {
        fee = bps;
        vm.prank(admin);
        book.setFee(bps);
    }

    function collect() public {
        uint256[2] memory due; // base, quote
        uint256 slack;
        for (uint256 id = 1; id < entries.length; id++) {
            Entry storage e = entries[id];
            due[e.bid ? 1 : 0] += deposit(e.bid, e.price, e.open + e.filled) - deposit(e.bid, e.price, e.filled);
            due[e.bid ? 0 : 1] += e.earned / 1e22 - e.claimed;
            if (e.open != 0 || e.unclaimedFill) slack += 2;
        }
        uint256[2] memory total = [withAdmin(base), withAdmin(quote)];
        book.collect();
        assertNear(base.balanceOf(address(book)), due[0], 0, slack, "base left by collect");
        assertNear(quote.balanceOf(address(book)), due[1], 0, slack, "quote left by collect");
        assertEq(withAdmin(base), total[0], "base of book and admin");
        assertEq(withAdmin(quote), total[1], "quote of book and admin");
    }

    // Compares every view of every order.
    function audit() public view {
        for (uint256 id = 1; id < entries.length; id++) {
            Entry storage e = entries[id];
            (uint256 open, uint256 filled, uint256 claimable) = book.order(id);
            assertEq(open, e.open, "open");
            assertEq(filled, e.filled, "filled");
            assertEq(claimable, e.earned / 1e22 - e.claimed, "claimable");
            if (open == 0) assertEq(book.ahead(id), 0, "ahead of an order with nothing open");
        }
        auditQueue(BUY);
        auditQueue(SELL);
    }

    // Everyone leaves, and the book must end empty.
    function windUp() public {
        audit();
        collect();
        for (uint256 id = 1; id < entries.length; id++) {
            if (id % 3 == 0) claim(id);
            if (entries[id].open != 0) cancel(id, ALL);
            if (entries[id].unclaimedFill) claim(id);
        }
        collect();
        auditQueue(BUY);
        auditQueue(SELL);
    }

    // Seeded calls. Prices come from `low` to `high` in steps of `tick`, and sizes go up to `most`.
    function play(uint256 seed, uint256 steps, uint256[3] memory lowHighTick, uint128 most) external {
        reseed(seed);
        for (uint256 i; i < steps; i++) {
            step(i < steps / 4 ? 0 : between(0, 19), lowHighTick, most);
            if (i % 40 == 39) audit();
        }
        windUp();
    }

    function step(uint256 kind, uint256[3] memory range, uint128 most) private {
        address who = [alice, bob, carol][between(0, 2)];
        bool buy = between(0, 1) == 0;
        uint96 price = uint96(range[0] + anyScale(0, (range[1] - range[0]) / range[2]) * range[2]);
        uint128 size = uint128(anyScale(1, most));
        uint256 id = between(1, entries.length > 1 ? entries.length - 1 : 1);
        if (kind < 7) {
            // On the side where it rests, so that the book grows deep.
            place(who, price < range[0] + root((range[1] - range[0]) / range[2]) * range[2], price, size);
        } else if (kind < 8) {
            place(who, buy, price, size);
        } else if (kind < 10) {
            take(who, buy, price, size, ANY);
        } else if (kind < 12) {
            (, uint256 sum) = plan(buy, buy ? TOP : 0, size, ANY);
            take(who, buy, buy ? TOP : 0, ALL, between(sum / 2, sum));
        } else if (kind < 15) {
            cancel(id, buy ? ALL : uint128(between(0, entries[id].open)));
        } else if (kind < 17) {
            claim(id);
        } else if (kind < 19) {
            setFee(uint16(anyScale(0, 1000)));
        } else {
            collect();
        }
    }

    // ---- The model

    function plan(bool buy, uint256 limit, uint256 maxUnits, uint256 maxQuote)
        private
        view
        returns (uint256 units, uint256 sum)
    {
        uint256 value;
        uint256[] storage queue = queues[!buy];
        for (uint256 i; i < queue.length; i++) {
            Entry storage e = entries[queue[i]];
            if (buy ? e.price > limit : e.price < limit) break;
            uint256 part = min(e.open, maxUnits - units);
            if (round(value + part * e.price, buy) > maxQuote) {
                part = ((buy ? maxQuote * 1e18 : (maxQuote + 1) * 1e18 - 1) - value) / e.price;
            }
            units += part;
            value += part * e.price;
            if (part < e.open) break;
        }
        sum = round(value, buy);
    }

    function fill(bool bids, uint256 units) private {
        for (uint256 i; units != 0; i++) {
            Entry storage e = entries[queues[bids][i]];
            uint256 part = min(e.open, units);
            if (part == 0) continue;
            units -= part;
            e.open -= part;
            e.filled += part;
            e.earned += part * (bids ? 1e18 : e.price) * (10_000 - fee);
            e.unclaimedFill = true;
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

    function withAdmin(Coin which) private view returns (uint256) {
        return which.balanceOf(address(book)) + which.balanceOf(admin);
    }

    function deposit(bool bid, uint256 price, uint256 units) private pure returns (uint256) {
        return bid ? round(units * price, true) : units;
    }

    function round(uint256 value, bool up) private pure returns (uint256) {
        return value / 1e18 + (up && value % 1e18 != 0 ? 1 : 0);
    }

    // A power of two near the square root.
    function root(uint256 x) private pure returns (uint256 r) {
        for (r = 1; x > 3; x >>= 2) r <<= 1;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
