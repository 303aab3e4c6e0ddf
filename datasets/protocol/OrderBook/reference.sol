// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Coin} from "src/Coin.sol";

// A side's orders form a line, and so do each owner's. A line is an AVL tree with sums, from which nothing is ever
// removed: trades move a front cursor, evictions move a back cursor, and only what lies between is sorted by key.
// An owner's cursors lag. Whatever has happened since they were set comes down to one window of keys: those below it
// were filled, and those above it evicted. Windows compose, so a log with jumps gives the window since any time.
// A weight is `units << 168 | value`, so that one sum or comparison serves both.
contract OrderBook {
    struct Links {
        uint24 left;
        uint24 right;
        int8 lean; // the height of the right subtree less that of the left
    }

    struct Order {
        uint256[2] heads; // the weight of this order and its left subtree, in the side's line and in the owner's
        uint112 links; // its Links in both lines, beside the key so that a step reads two slots
        uint64 rank; // the price, inverted for a bid
        uint64 open; // as last written: a window may have passed the order since
        bool bid;
        address owner;
        uint64 size; // less cancels
        uint24 epoch;
    }

    struct Line {
        uint256 front;
        uint256 back;
        uint24 root;
        uint24 epoch; // for an owner, when the cursors were set; for a side, the number of windows in its log
        uint96 low; // a side's window in the current epoch
        uint96 high;
    }

    struct Entry {
        uint96 low; // the window of all epochs from `first` to this one
        uint96 high;
        uint24 first;
        uint96 ownLow; // that of this epoch alone, if `first` is an earlier one
        uint96 ownHigh;
    }

    struct Account {
        Line line;
        uint128 earned;
        uint128 refund;
    }

    // A walk down a line to a key. `passed` is the weight left behind.
    struct Walk {
        uint256 tree;
        uint256 front;
        uint256 back;
        uint256 key;
        uint256 passed;
    }

    uint256 private constant SIDE = 0;
    uint256 private constant OWNER = 1;
    uint256 private constant SHIFT = 168;
    uint96 private constant END = 1 << 88; // above every key

    Coin private immutable base;
    Coin private immutable quote;
    address private immutable admin;

    uint24 private count;
    mapping(uint256 id => Order) private orders;
    mapping(bool bids => Line) private sides;
    mapping(bool bids => mapping(uint256 epoch => Entry)) private logs;
    mapping(address owner => mapping(bool bids => Account)) private accounts;

    error BadArgument();
    error CannotPay();
    error NotAllowed();

    constructor(address base_, address quote_, address admin_) {
        (base, quote, admin) = (Coin(base_), Coin(quote_), admin_);
        for (uint256 i; i < 2; i++) sides[i == 0].high = END;
    }

    function place(bool buy, uint64 price, uint64 size) external returns (uint256 id) {
        if (price == 0 || size == 0) revert BadArgument();
        uint256 traded = trade(!buy, price, size, type(uint256).max);
        uint64 rest = size - uint64(traded >> SHIFT);
        uint256 weight = 0;
        if (rest != 0) {
            id = ++count;
            Order storage o = orders[id];
            (o.rank, o.open, o.bid) = (buy ? ~price : price, rest, buy);
            Line storage side = sides[buy];
            if (keyOf(o, id) < side.low || keyOf(o, id) >= side.high) endEpoch(buy);
            (o.owner, o.size, o.epoch) = (msg.sender, rest, side.epoch);
            weight = weigh(o, rest);
            join(side, SIDE, id, weight);
            Account storage a = accounts[msg.sender][buy];
            (a.earned, a.refund) = catchUp(a, buy);
            join(a.line, OWNER, id, weight);
        }
        settle(buy, traded + weight, traded);
    }

    function take(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote) external returns (uint256, uint256) {
        uint256 traded = trade(!buy, limit, maxUnits, maxQuote);
        settle(buy, traded, traded);
        return (traded >> SHIFT, uint168(traded));
    }

    function cancel(uint256 id, uint64 units) external returns (uint256 refund) {
        Order storage o = orders[id];
        if (msg.sender != o.owner) revert NotAllowed();
        (uint256 open,) = order(id);
        units = uint64(min(units, open));
        if (units == 0) return 0;
        o.size -= units;
        o.open -= units;
        uint256 weight = weigh(o, units);
        shrink(sides[o.bid], SIDE, id, weight);
        shrink(accounts[msg.sender][o.bid].line, OWNER, id, weight);
        refund = amount(weight, o.bid);
        pay(o.bid, msg.sender, refund);
    }

    function evict(bool bids, uint64 limit) external returns (uint256 units) {
        if (msg.sender != admin) revert NotAllowed();
        Line storage side = sides[bids];
        uint256 key = (uint256(bids ? ~limit : limit) + 1) << 24;
        uint256 back = locate(side, SIDE, key);
        units = (side.back - back) >> SHIFT;
        (side.back, side.high) = (back, clamp(key, side.low, side.high));
    }

    function claim(address owner, bool bids) external returns (uint256 earned, uint256 refund) {
        Account storage a = accounts[owner][bids];
        (earned, refund) = catchUp(a, bids);
        (a.earned, a.refund) = (0, 0);
        pay(!bids, owner, earned);
        pay(bids, owner, refund);
    }

    // ---- Views
    function preview(bool buy, uint64 limit, uint128 units, uint256 sum) external view returns (uint256, uint256) {
        (uint256 traded,,) = reach(!buy, limit, units, sum);
        return (traded >> SHIFT, uint168(traded));
    }

    function claimable(address owner, bool bids) external view returns (uint256 earned, uint256 refund) {
        (,, earned, refund) = current(accounts[owner][bids], bids);
    }

    function order(uint256 id) public view returns (uint256 open, uint256 filled) {
        Order storage o = orders[id];
        if (o.owner == address(0)) revert BadArgument();
        (uint256 low, uint256 high) = window(o.bid, o.epoch);
        if (keyOf(o, id) < low) return (0, o.size);
        return (keyOf(o, id) < high ? o.open : 0, o.size - o.open);
    }

    function ahead(uint256 id) external view returns (uint256) {
        (uint256 open,) = order(id);
        if (open == 0) return 0;
        Line storage side = sides[orders[id].bid];
        return (locate(side, SIDE, keyOf(orders[id], id)) - side.front) >> SHIFT;
    }

    function best(bool bids) external view returns (uint256) {
        (, uint256 next,) = reach(bids, 0, 0, 0);
        return priceOf(orders[next]);
    }

    // ---- Trades
    function trade(bool bids, uint64 limit, uint256 maxUnits, uint256 maxQuote) private returns (uint256) {
        (uint256 traded, uint256 next, uint256 open) = reach(bids, limit, maxUnits, maxQuote);
        if (traded == 0) return 0;
        Line storage side = sides[bids];
        side.front += traded;
        side.low = clamp(next == 0 ? END : keyOf(orders[next], next), side.low, side.high);
        if (next != 0) orders[next].open = uint64(open);
        return traded;
    }

    // The longest run from the front within the bounds, the order at which it stops, and what that has left open.
    function reach(bool bids, uint64 limit, uint256 units, uint256 value)
        private
        view
        returns (uint256 passed, uint256 next, uint256 end)
    {
        (uint256 front, uint256 back) = (sides[bids].front, sides[bids].back);
        if (front == back) return (0, 0, 0);
        if (bids) limit = ~limit;
        units = min(units + (front >> SHIFT), back >> SHIFT);
        value = min(value, type(uint160).max) + uint168(front);
        for (uint256 at = sides[bids].root; at != 0;) {
            Order storage o = orders[at];
            uint256 upTo = passed + o.heads[SIDE];
            if (upTo <= front || (upTo >> SHIFT <= units && uint168(upTo) <= value && o.rank <= limit)) {
                (passed, at) = (upTo, child(o, SIDE, true));
            } else {
                (next, end, at) = (at, upTo, child(o, SIDE, false));
            }
        }
        if (next == 0 || end > back) return (passed - front, 0, 0);
        Order storage last = orders[next];
        if (last.rank <= limit) {
            passed += weigh(last, min(units - (passed >> SHIFT), (value - uint168(passed)) / priceOf(last)));
        }
        return (passed > front ? passed - front : 0, next, (end - passed) >> SHIFT);
    }

    // ---- Windows
    // An order outside the current window would look filled or evicted, so it starts a new epoch. Two blocks of one
    // length merge with the entry after them, as skew binary numbers carry: one write now, and a short walk later.
    function endEpoch(bool bids) private {
        Line storage side = sides[bids];
        mapping(uint256 => Entry) storage log = logs[bids];
        Entry storage e = logs[bids][side.epoch];
        uint24 first = side.epoch;
        uint24 middle = first == 0 ? 0 : log[first - 1].first;
        if (middle != 0 && first - middle == middle - log[middle - 1].first) {
            first = log[middle - 1].first;
            (e.ownLow, e.ownHigh) = (side.low, side.high);
        }
        (e.low, e.high) = window(bids, first);
        e.first = first;
        (side.epoch, side.low, side.high) = (side.epoch + 1, 0, END);
    }

    // An earlier window has the first say, so it clamps the later ones.
    function window(bool bids, uint256 since) private view returns (uint96 low, uint96 high) {
        mapping(uint256 => Entry) storage log = logs[bids];
        (low, high) = (sides[bids].low, sides[bids].high);
        for (uint256 at = sides[bids].epoch; at > since;) {
            Entry storage e = log[--at];
            (uint256 least, uint256 most, uint256 first) = (e.low, e.high, e.first);
            if (first >= since) at = first;
            else (least, most) = (e.ownLow, e.ownHigh);
            (low, high) = (clamp(low, least, most), clamp(high, least, most));
        }
    }

    function current(Account storage a, bool bids)
        private
        view
        returns (uint256 front, uint256 back, uint128 earned, uint128 refund)
    {
        (front, back) = (a.line.front, a.line.back);
        if (front != back) {
            (uint256 low, uint256 high) = window(bids, a.line.epoch);
            if (low != 0) front = locate(a.line, OWNER, low);
            if (high != END) back = locate(a.line, OWNER, high);
        }
        earned = a.earned + uint128(amount(front - a.line.front, !bids));
        refund = a.refund + uint128(amount(a.line.back - back, bids));
    }

    function catchUp(Account storage a, bool bids) private returns (uint128 earned, uint128 refund) {
        (a.line.front, a.line.back, earned, refund) = current(a, bids);
        a.line.epoch = sides[bids].epoch;
    }

    // ---- Lines
    // Where the open units with this key or a higher one begin.
    function locate(Line storage line, uint256 tree, uint256 key) private view returns (uint256) {
        Walk memory w = Walk(tree, line.front, line.back, key, 0);
        for (uint256 at = line.root; at != 0;) {
            Order storage o = orders[at];
            if (at == uint24(key) && w.passed + o.heads[tree] > w.front && w.passed + o.heads[tree] <= w.back) {
                return w.passed + o.heads[tree] - weigh(o, o.open);
            }
            at = child(o, tree, pass(w, o, at));
        }
        return w.passed > w.front ? w.passed : w.front;
    }

    // Whether the walk goes to the right of this order.
    function pass(Walk memory w, Order storage o, uint256 id) private view returns (bool right) {
        uint256 upTo = w.passed + o.heads[w.tree];
        right = upTo <= w.front || (upTo <= w.back && keyOf(o, id) < w.key);
        if (right) w.passed = upTo;
    }

    function shrink(Line storage line, uint256 tree, uint256 id, uint256 weight) private {
        Walk memory w = Walk(tree, line.front, line.back, keyOf(orders[id], id), 0);
        for (uint256 at = line.root; at != id;) {
            Order storage o = orders[at];
            bool right = pass(w, o, at);
            if (!right) o.heads[tree] -= weight;
            at = child(o, tree, right);
        }
        orders[id].heads[tree] -= weight;
        line.back -= weight;
    }

    // An order may land just before one that is partly filled. The filled part then leaves the line, in the same pass.
    function join(Line storage line, uint256 tree, uint256 id, uint256 weight) private {
        Walk memory w = Walk(tree, line.front, line.back, keyOf(orders[id], id), 0);
        orders[id].heads[tree] = weight;
        (line.root,) = insert(w, line.root, weight);
        line.back = w.back + weight - overtaken(w);
        line.front = w.front - overtaken(w);
    }

    function overtaken(Walk memory w) private pure returns (uint256) {
        return w.front > w.passed ? w.front - w.passed : 0;
    }

    function insert(Walk memory w, uint24 at, uint256 weight) private returns (uint24 top, bool grew) {
        if (at == 0) return (uint24(w.key), true);
        Order storage o = orders[at];
        bool right = pass(w, o, at);
        uint24 below = child(o, w.tree, right);
        (top, grew) = insert(w, below, weight);
        if (!right) o.heads[w.tree] = o.heads[w.tree] + weight - overtaken(w);
        if (top == below && !grew) return (at, false);

        Links memory n = load(at, w.tree);
        if (right) n.right = top;
        else n.left = top;
        if (grew) n.lean += right ? int8(1) : -1;
        store(at, w.tree, n);
        if (n.lean != 2 && n.lean != -2) return (at, grew && n.lean != 0);
        if (load(top, w.tree).lean != n.lean / 2) top = rotate(w.tree, top, child(orders[top], w.tree, !right), !right);
        return (rotate(w.tree, at, top, right), false);
    }

    // Lifts a child above its parent.
    function rotate(uint256 tree, uint24 parent, uint24 top, bool onRight) private returns (uint24) {
        (Links memory n, Links memory m) = (load(parent, tree), load(top, tree));
        if (onRight) {
            (n.right, m.left) = (m.left, parent);
            orders[top].heads[tree] += orders[parent].heads[tree];
        } else {
            (n.left, m.right) = (m.right, parent);
            orders[parent].heads[tree] -= orders[top].heads[tree];
        }
        int8 way = onRight ? int8(1) : -1;
        n.lean -= m.lean * way > 0 ? way + m.lean : way;
        m.lean -= n.lean * way < 0 ? way - n.lean : way;
        store(parent, tree, n);
        store(top, tree, m);
        return top;
    }

    function child(Order storage o, uint256 tree, bool right) private view returns (uint24) {
        return uint24(o.links >> (tree == SIDE ? 0 : 56) >> (right ? 24 : 0));
    }

    function load(uint256 id, uint256 tree) private view returns (Links memory) {
        uint256 bits = orders[id].links >> (tree * 56);
        return Links(uint24(bits), uint24(bits >> 24), int8(uint8(bits >> 48)));
    }

    function store(uint256 id, uint256 tree, Links memory n) private {
        uint112 bits = n.left | uint112(n.right) << 24 | uint112(uint8(n.lean)) << 48;
        orders[id].links = orders[id].links & ~(uint112(type(uint56).max) << (tree * 56)) | bits << (tree * 56);
    }

    // Lower keys trade first.
    function keyOf(Order storage o, uint256 id) private view returns (uint256) {
        return uint256(o.rank) << 24 | id;
    }

    function priceOf(Order storage o) private view returns (uint256) {
        return o.bid ? ~o.rank : o.rank;
    }

    function weigh(Order storage o, uint256 units) private view returns (uint256) {
        return units << SHIFT | units * priceOf(o);
    }

    // ---- Coins. They refuse zero, and read the largest amount as "whatever there is".
    function settle(bool buy, uint256 paidFor, uint256 traded) private {
        (Coin coin, uint256 cost) = (buy ? quote : base, amount(paidFor, buy));
        if (cost >= type(uint128).max && cost > coin.balanceOf(msg.sender)) revert CannotPay();
        if (cost != 0) coin.transferFrom(msg.sender, address(this), uint128(cost));
        pay(!buy, msg.sender, amount(traded, !buy));
    }

    function pay(bool inQuote, address to, uint256 sum) private {
        if (sum != 0) (inQuote ? quote : base).transfer(to, uint128(sum));
    }

    function amount(uint256 weight, bool inQuote) private pure returns (uint256) {
        return inQuote ? uint168(weight) : weight >> SHIFT;
    }

    function clamp(uint256 key, uint256 least, uint256 most) private pure returns (uint96) {
        return uint96(key < least ? least : min(key, most));
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
