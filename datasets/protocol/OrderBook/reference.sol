// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Coin} from "src/Coin.sol";

// Each side is a search tree of its orders, by priority. A trade cuts a prefix off the tree along one path, and marks
// each piece with the fee of the moment. An order learns of its fill later, by climbing to such a mark.
// Ranks are AVL's, and only insertions rebalance. Cuts keep every rank above those of its children, so the height
// stays below 1.45 log2 of the number of orders ever placed. Cancelled orders may therefore stay, with no units.
contract OrderBook {
    struct Order {
        uint40 left;
        uint40 right;
        uint40 parent;
        uint8 rank; // 0 for no order
        uint96 price;
        bool bid;
        bool swept; // it was cut off, together with its left subtree
        uint16 sweptFee;
        uint256 headUnits; // open in this order and its left subtree; cheap bids can add up to over 128 bits
        uint256 headValue; // the same, each times its price
        uint128 open;
        uint128 filled;
        address owner;
        bool finished;
        uint256 earned; // not claimed yet, in 1 / FINE
    }

    uint256 private constant ONE = 1e18;
    uint256 private constant BPS = 10_000;
    uint256 private constant FINE = ONE * BPS;

    Coin private immutable base;
    Coin private immutable quote;
    address private immutable admin;

    uint40 private count;
    uint16 private fee;
    mapping(bool bids => uint40) private roots;
    mapping(uint256 id => Order) private orders;
    // Deposits not yet spent and earnings not yet claimed, exactly, in 1 / FINE.
    mapping(Coin => uint256) private owed;

    error BadArgument();
    error CannotPay();
    error NotAllowed();
    error UnknownOrder();

    constructor(address base_, address quote_, address admin_) {
        base = Coin(base_);
        quote = Coin(quote_);
        admin = admin_;
    }

    function place(bool buy, uint96 price, uint128 size) external returns (uint256 id) {
        if (price == 0 || size == 0) revert BadArgument();
        (uint256 traded, uint256 sum) = trade(buy, price, size, type(uint256).max);
        uint256 amount = 0;
        if (traded < size) {
            id = ++count;
            Order storage o = orders[id];
            o.owner = msg.sender;
            o.bid = buy;
            o.price = price;
            o.open = size - uint128(traded);
            insert(count);
            amount = deposit(o);
            owed[spends(buy)] += amount * FINE;
        }
        settle(buy, traded, sum, amount);
    }

    function take(bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote)
        external
        returns (uint256 units, uint256 sum)
    {
        (units, sum) = trade(buy, limit, maxUnits, maxQuote);
        settle(buy, units, sum, 0);
    }

    function cancel(uint256 id, uint128 units) external returns (uint256 refund) {
        Order storage o = update(id);
        if (msg.sender != o.owner) revert NotAllowed();
        if (units > o.open) units = o.open;

        refund = deposit(o);
        o.open -= units;
        refund -= deposit(o);
        shrink(id, units);

        owed[spends(o.bid)] -= refund * FINE;
        finish(o);
        push(spends(o.bid), msg.sender, refund);
    }

    function claim(uint256 id) external returns (uint256 paid) {
        Order storage o = update(id);
        paid = o.earned / FINE;
        owed[spends(!o.bid)] -= o.earned - o.earned % FINE;
        o.earned %= FINE;
        finish(o);
        push(spends(!o.bid), o.owner, paid);
    }

    function setFee(uint16 bps) external {
        if (msg.sender != admin) revert NotAllowed();
        if (bps > 1000) revert BadArgument();
        fee = bps;
    }

    function collect() external {
        push(base, admin, base.balanceOf(address(this)) - owed[base] / FINE);
        push(quote, admin, quote.balanceOf(address(this)) - owed[quote] / FINE);
    }

    // ---- Views

    function preview(bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote)
        external
        view
        returns (uint256, uint256)
    {
        (uint256 units, uint256 value) = reach(buy, limit, maxUnits, maxQuote);
        return (units, round(value, buy));
    }

    function order(uint256 id) external view returns (uint256 open, uint256 filled, uint256 claimable) {
        (open, filled, claimable) = current(id);
        claimable /= FINE;
    }

    function ahead(uint256 id) external view returns (uint256 units) {
        (uint256 open,,) = current(id);
        if (open == 0) return 0;
        units = orders[id].headUnits - open;
        for (uint256 up = orders[id].parent; up != 0; (id, up) = (up, orders[up].parent)) {
            if (orders[up].right == id) units += orders[up].headUnits;
        }
    }

    function best(bool bids) external view returns (uint256 price) {
        for (uint256 id = roots[bids]; id != 0;) {
            Order storage o = orders[id];
            if (o.headUnits == 0) id = o.right;
            else (price, id) = (o.price, o.left);
        }
    }

    // ---- Accounts

    function trade(bool buy, uint96 limit, uint128 maxUnits, uint256 maxQuote) private returns (uint256, uint256) {
        (uint256 units, uint256 value) = reach(buy, limit, maxUnits, maxQuote);
        cut(!buy, units, value);
        owed[spends(!buy)] -= (buy ? units * ONE : value) * BPS;
        owed[spends(buy)] += earnings(!buy, units, value, fee);
        return (units, round(value, buy));
    }

    function settle(bool buy, uint256 units, uint256 sum, uint256 deposited) private {
        pull(spends(buy), (buy ? sum : units) + deposited);
        push(spends(!buy), msg.sender, buy ? units : sum);
    }

    // The coin that a buyer, or a seller, pays with.
    function spends(bool buy) private view returns (Coin) {
        return buy ? quote : base;
    }

    function round(uint256 value, bool up) private pure returns (uint256) {
        return (up ? value + ONE - 1 : value) / ONE;
    }

    function deposit(Order storage o) private view returns (uint256) {
        uint256 units = o.open + o.filled;
        return o.bid ? round(units * o.price, true) : units;
    }

    function earnings(bool bid, uint256 units, uint256 value, uint256 rate) private pure returns (uint256) {
        return (bid ? units * ONE : value) * (BPS - rate);
    }

    // The order's accounts, with the sweep that it may not have heard of.
    function current(uint256 id) private view returns (uint128 open, uint128 filled, uint256 earned) {
        Order storage o = orders[id];
        if (o.price == 0) revert UnknownOrder();
        (open, filled, earned) = (o.open, o.filled, o.earned);
        for (; id != 0; id = orders[id].parent) {
            if (orders[id].swept) {
                earned += earnings(o.bid, open, uint256(open) * o.price, orders[id].sweptFee);
                return (0, filled + open, earned);
            }
        }
    }

    function update(uint256 id) private returns (Order storage o) {
        o = orders[id];
        (o.open, o.filled, o.earned) = current(id);
    }

    // Once an order can never be paid again, its fractions go to the admin.
    function finish(Order storage o) private {
        if (o.finished || o.open != 0 || o.earned >= FINE) return;
        o.finished = true;
        owed[spends(!o.bid)] -= o.earned;
        if (o.bid) owed[quote] -= deposit(o) * FINE - uint256(o.filled) * o.price * BPS;
    }

    // The coin refuses zero, and reads the largest amount as "whatever there is".
    function pull(Coin coin, uint256 amount) private {
        if (amount == 0) return;
        if (amount > coin.balanceOf(msg.sender)) revert CannotPay();
        coin.transferFrom(msg.sender, address(this), uint128(amount));
    }

    function push(Coin coin, address to, uint256 amount) private {
        if (amount != 0) coin.transfer(to, uint128(amount));
    }

    // ---- The trees

    // Whether a resting order at this price is at least as good as the limit.
    function within(bool bid, uint256 price, uint256 limit) private pure returns (bool) {
        return bid ? price >= limit : price <= limit;
    }

    // The longest prefix of the other side that keeps to all three bounds.
    function reach(bool buy, uint256 limit, uint256 maxUnits, uint256 maxQuote)
        private
        view
        returns (uint256 units, uint256 value)
    {
        // A seller's sum is rounded down, so its value may be up to a fraction more.
        uint256 maxValue = min(maxQuote, type(uint256).max / FINE) * ONE + (buy ? 0 : ONE - 1);
        uint256 next = 0; // the price of the first order that does not fit whole
        for (uint256 id = roots[!buy]; id != 0;) {
            Order storage o = orders[id];
            if (within(!buy, o.price, limit) && units + o.headUnits <= maxUnits && value + o.headValue <= maxValue) {
                units += o.headUnits;
                value += o.headValue;
                id = o.right;
            } else {
                next = o.price;
                id = o.left;
            }
        }
        if (next != 0 && within(!buy, next, limit)) {
            uint256 part = min(maxUnits - units, (maxValue - value) / next);
            units += part;
            value += part * next;
        }
    }

    // Fills the first units of a side, which are worth the given value.
    function cut(bool bids, uint256 units, uint256 value) private {
        uint40 kept = 0;
        for (uint40 id = roots[bids]; id != 0 && units != 0;) {
            Order storage o = orders[id];
            if (o.headUnits <= units) {
                units -= o.headUnits;
                value -= o.headValue;
                o.swept = true;
                o.sweptFee = fee;
                replace(id, o.right);
                id = o.right;
            } else {
                o.headUnits -= units;
                o.headValue -= value;
                kept = id;
                id = o.left;
            }
        }
        if (units == 0) return;
        Order storage last = orders[kept];
        last.open -= uint128(units);
        last.filled += uint128(units);
        last.earned += earnings(bids, units, value, fee);
    }

    function shrink(uint256 id, uint256 units) private {
        uint256 value = units * orders[id].price;
        for (uint256 from = orders[id].left; id != 0; (from, id) = (id, orders[id].parent)) {
            if (orders[id].left == from) {
                orders[id].headUnits -= units;
                orders[id].headValue -= value;
            }
        }
    }

    function insert(uint40 id) private {
        Order storage o = orders[id];
        o.rank = 1;
        o.headUnits = o.open;
        o.headValue = o.headUnits * o.price;

        uint40 parent = 0;
        bool onLeft = false;
        for (uint40 at = roots[o.bid]; at != 0;) {
            Order storage p = orders[at];
            parent = at;
            onLeft = !within(o.bid, p.price, o.price);
            if (onLeft) {
                p.headUnits += o.headUnits;
                p.headValue += o.headValue;
            }
            at = onLeft ? p.left : p.right;
        }
        link(o.bid, parent, onLeft, id);
        rebalance(id);
    }

    function rebalance(uint40 id) private {
        while (true) {
            Order storage o = orders[id];
            Order storage p = orders[o.parent];
            if (p.rank != o.rank) return;
            bool onLeft = p.left == id;
            if (orders[onLeft ? p.right : p.left].rank + 1 == p.rank) {
                p.rank++;
                id = o.parent;
                continue;
            }
            uint40 inner = onLeft ? o.right : o.left;
            p.rank--;
            if (orders[inner].rank + 1 == o.rank) {
                o.rank--;
                orders[inner].rank++;
                lift(inner);
                id = inner;
            }
            lift(id);
            return;
        }
    }

    // Rotates an order above its parent.
    function lift(uint40 id) private {
        Order storage o = orders[id];
        uint40 parent = o.parent;
        Order storage p = orders[parent];
        bool onLeft = p.left == id;
        replace(parent, id);
        link(o.bid, parent, onLeft, onLeft ? o.right : o.left);
        link(o.bid, id, !onLeft, parent);
        if (onLeft) {
            p.headUnits -= o.headUnits;
            p.headValue -= o.headValue;
        } else {
            o.headUnits += p.headUnits;
            o.headValue += p.headValue;
        }
    }

    function replace(uint40 old, uint40 id) private {
        uint40 parent = orders[old].parent;
        link(orders[old].bid, parent, orders[parent].left == old, id);
    }

    function link(bool bids, uint40 parent, bool onLeft, uint40 id) private {
        if (parent == 0) roots[bids] = id;
        else if (onLeft) orders[parent].left = id;
        else orders[parent].right = id;
        if (id != 0) orders[id].parent = parent;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
