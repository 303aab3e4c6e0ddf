// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

// A range is two edges. An edge that adds liquidity L at tick t is the word L * (1, t, t^2). Sums of edges overflow
// their fields, but all is linear modulo 2^256, and what `amounts` makes of a sum is bounded by the supplies.
contract RangePool {
    uint256 private constant TICKS = 2 ** 20;
    uint256 private constant BEHIND = 1; // A word holds these 2 flags, 77 bits of liquidity, 77 of base, 100 of quote.
    uint256 private constant AHEAD = 2;
    uint256 private constant SUM = ~uint256(3);
    uint256 private constant BASE = 2 ** 79;
    uint256 private constant QUOTE = 2 ** 156;

    // `start` is a position's volume when it was opened; `paid` is the volume since then whose fees were collected.
    struct Range { address owner; uint24 lo; uint24 hi; bool order; bool ask; uint size; uint start; uint paid; }
    struct Peak { uint40 lastId; uint24 reach; }
    // One side's orders, mirrored for bids. A swap only advances `reach`, up to which the tree has given `taken`.
    struct Book { uint184 taken; uint24 reach; uint24 depth; uint256[TICKS] tree; Peak[TICKS] peaks; }
    struct Walk { bool up; uint from; uint last; uint reach; uint below; uint taken; uint budget; }

    IERC20 private immutable baseToken;
    IERC20 private immutable quoteToken;
    uint24 public tick;
    bool private falling;
    uint40 private lastId;
    uint184 private below; // The amounts of the positions' steps below the tick.
    uint256[TICKS] private positions; // A node sums itself and the subtree behind it. Only a flagged child counts.
    mapping(bool up => Book) private books;
    mapping(uint256 id => Range) private ranges;
    // Volume follows from the ticks at which the price turned. A tree of radix 32 sums them, but only in cells that
    // a position has watched, so that a swap never pays for a new slot.
    mapping(uint256 group => uint256 bits) private watched;
    mapping(uint256 group => mapping(uint256 bit => uint256)) private turns;

    constructor(address base, address quote, uint256 first) {
        require(first > 0 && first < TICKS, "tick");
        (baseToken, quoteToken, tick) = (IERC20(base), IERC20(quote), uint24(first));
        (books[true].reach, books[false].reach) = (uint24(first), uint24(TICKS - first));
    }

    function open(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256) {
        Range storage r = create(lower, upper, liquidity);
        watch(lower);
        watch(upper);
        r.start = volume(r, lastId);
        shift(r, liquidity);
        return lastId;
    }

    function place(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256) {
        bool up = lower >= tick;
        require(up || upper <= tick, "straddles the tick");
        Book storage book = settle(up);
        Range storage r = create(lower, upper, liquidity);
        (r.order, r.ask) = (true, up);
        span(book.tree, up, up ? lower : upper, up ? upper : lower, liquidity);
        return lastId;
    }

    function collect(uint256 id) external returns (uint256 base, uint256 quote) {
        (base, quote) = earn(id);
        require(baseToken.transfer(msg.sender, base) && quoteToken.transfer(msg.sender, quote));
    }

    function close(uint256 id) external returns (uint256 base, uint256 quote) {
        (base, quote) = earn(id);
        Range storage r = ranges[id];
        (uint256 at, uint256 far) = (split(r, id), r.ask ? r.hi : r.lo);
        (base, quote) = (base + r.size * (r.hi - at), quote + r.size * (at - r.lo) * (at + r.lo));
        delete r.owner;
        if (!r.order) shift(r, ~r.size + 1);
        else if (at != far) span(settle(r.ask).tree, r.ask, far, at, r.size);
        require(baseToken.transfer(msg.sender, base) && quoteToken.transfer(msg.sender, quote));
    }

    function swap(uint256 limit, uint256 most) external returns (uint256 paid, uint256 received) {
        require(limit > 0 && limit < TICKS, "limit");
        bool up = limit > tick;
        Book storage book = books[up];
        Walk memory w = Walk(up, mirror(tick, up), mirror(limit, up), book.reach, below * BASE, book.taken * BASE, 0);
        w.budget = most / 1003 * 1000 + most % 1003 * 1000 / 1003;
        if (up == falling) turn(up);
        (uint256 end, uint256 held, uint256 offered) = descend(book, w);
        (tick, falling, below) = (uint24(mirror(end, up)), !up, uint184(amounts(held, mirror(end, up)) / BASE));
        if (end > w.reach) (book.reach, book.taken) = (uint24(end), uint184(amounts(offered, tick) / BASE));
        unchecked {
            uint256 traded = below * BASE - w.below + book.taken * BASE - w.taken;
            (paid, received) = sides(up ? traded : 0 - traded, up);
        }
        paid += (paid * 3 + 999) / 1000;
        require((up ? quoteToken : baseToken).transferFrom(msg.sender, address(this), paid));
        require((up ? baseToken : quoteToken).transfer(msg.sender, received));
    }

    // Goes down both trees at once, to the furthest tick that the swap can pay for, and sums the edges on the way.
    function descend(Book storage book, Walk memory w) private view returns (uint end, uint held, uint offered) {
        bool live = true;
        for (uint256 stride = TICKS / 2; stride != 0; stride >>= 1) { unchecked {
            uint256 x = end + stride;
            (uint256 sum, uint256 node) = (held + (positions[w.up ? x : TICKS - x] & SUM), live ? book.tree[x] : 0);
            bool fits = x <= w.from || (x <= w.last && affords(w, x, sum, offered + (node & SUM)));
            if (fits) (end, offered) = (x, offered + (node & SUM));
            if (fits == w.up) held = sum;
            live = node & (fits ? AHEAD : BEHIND) != 0;
        } }
    }

    function affords(Walk memory w, uint256 x, uint256 sum, uint256 offered) private pure returns (bool) { unchecked {
        if (x > w.reach) sum += offered + w.taken;
        if (w.up) return amounts(sum + w.below, x) / QUOTE <= w.budget;
        return (0 - amounts(sum + w.below, TICKS - x)) % QUOTE / BASE <= w.budget;
    } }

    function create(uint256 lower, uint256 upper, uint256 liquidity) private returns (Range storage r) {
        require(lower > 0 && lower < upper && upper < TICKS && liquidity > 0, "range");
        r = ranges[++lastId];
        (r.owner, r.lo, r.hi, r.size) = (msg.sender, uint24(lower), uint24(upper), liquidity);
        uint256 at = clamp(r, tick);
        require(baseToken.transferFrom(msg.sender, address(this), liquidity * (upper - at)));
        require(quoteToken.transferFrom(msg.sender, address(this), liquidity * (at * at - lower * lower)));
    }

    function shift(Range storage r, uint256 change) private { unchecked {
        span(positions, true, r.lo, r.hi, change);
        below = uint184((below * BASE + change * (edge(clamp(r, tick)) - edge(r.lo))) / BASE);
    } }

    function span(uint256[TICKS] storage tree, bool up, uint256 from, uint256 to, uint256 size) private { unchecked {
        insert(tree, mirror(from, up), size * edge(from));
        insert(tree, mirror(to, up), 0 - size * edge(to));
    } }

    function insert(uint256[TICKS] storage tree, uint256 x, uint256 word) private { unchecked {
        (uint256 at, uint256 node) = (TICKS / 2, tree[TICKS / 2]);
        for (uint256 stride = TICKS / 4; at != x; stride >>= 1) {
            uint256 flag = x < at ? BEHIND : AHEAD;
            tree[at] = (flag == BEHIND ? node + word : node) | flag;
            at = flag == BEHIND ? at - stride : at + stride;
            node = node & flag == 0 ? 0 : tree[at];
        }
        tree[x] = node + word;
    } }

    // Drops the edges up to the reach, and returns their sum.
    function cut(Book storage book, uint256 at, uint256 stride) private returns (uint256 dropped) { unchecked {
        uint256 node = book.tree[at];
        if (at <= book.reach) {
            book.tree[at] = node & AHEAD;
            return (node & SUM) + (node & AHEAD == 0 ? 0 : cut(book, at + stride, stride >> 1));
        }
        if (node & BEHIND != 0) dropped = cut(book, at - stride, stride >> 1);
        book.tree[at] = node - dropped;
    } }

    // Takes what swaps have used out of the tree. Their reach goes on a stack, in place of all lesser ones.
    function settle(bool up) private returns (Book storage book) {
        book = books[up];
        uint256 dropped = cut(book, TICKS / 2, TICKS / 4);
        unchecked { insert(book.tree, book.reach, dropped + amounts(dropped, mirror(book.reach, up))); }
        uint24 top = find(book, type(uint256).max, book.reach);
        book.peaks[top] = Peak(lastId, book.reach);
        (book.depth, book.reach, book.taken) = (top + 1, uint24(mirror(tick, up)), 0);
    }

    // The first peak that came after the order `id`, or that does not pass `reach`.
    function find(Book storage book, uint256 id, uint256 reach) private view returns (uint24 low) {
        for (uint24 high = book.depth; low < high;) {
            uint24 middle = (low + high) / 2;
            if (book.peaks[middle].lastId >= id || book.peaks[middle].reach <= reach) high = middle;
            else low = middle + 1;
        }
    }

    // The tick below which a range holds quote, and above which it holds base.
    function split(Range storage r, uint256 id) private view returns (uint256) {
        if (!r.order) return clamp(r, tick);
        Book storage book = books[r.ask];
        uint256 i = find(book, id, 0);
        uint256 peak = i < book.depth ? book.peaks[i].reach : 0;
        return clamp(r, mirror(peak > book.reach ? peak : book.reach, r.ask));
    }

    function earn(uint256 id) private returns (uint256 base, uint256 quote) { unchecked {
        Range storage r = ranges[id];
        require(r.owner == msg.sender, "not the owner");
        (uint256 oldBase, uint256 oldQuote) = sides(r.paid, false);
        r.paid = volume(r, id) - r.start;
        (base, quote) = sides(r.paid, false);
        base = r.size * base * 3 / 1000 - r.size * oldBase * 3 / 1000;
        quote = r.size * quote * 3 / 1000 - r.size * oldQuote * 3 / 1000;
    } }

    // What a unit of the range's liquidity has taken in; for a position, plus a constant.
    function volume(Range storage r, uint256 id) private view returns (uint256 word) { unchecked {
        uint256 at = split(r, id);
        word = (r.order ? !r.ask : falling) ? (r.hi - at) * BASE : (at - r.lo) * (at + r.lo) * QUOTE;
        uint256 whole = falling ? (uint256(r.hi) ** 2 - uint256(r.lo) ** 2) * QUOTE : 0;
        if (!r.order) word += turned(r.hi) - turned(r.lo) + whole;
    } }

    function watch(uint256 t) private {
        for (uint256 path = TICKS + t; path != 1; path >>= 5) {
            watched[path >> 5] |= 1 << (path & 31);
            turns[path >> 5][1 << (path & 31)] |= BEHIND;
        }
    }

    // A trough is an edge of one unit, and a peak of minus one. At each level it joins the next watched cell.
    function turn(bool up) private { unchecked {
        uint256 word = up ? edge(tick) : 0 - edge(tick);
        for (uint256 path = TICKS + tick; path != 1; path >>= 5) {
            uint256 bits = watched[path >> 5] & (0 - (2 << (path & 31)));
            if (bits != 0) turns[path >> 5][bits & (0 - bits)] += word;
        }
    } }

    function turned(uint256 t) private view returns (uint256) { unchecked {
        uint256 sum = BASE / 2; // Keeps the count of turns positive.
        for (uint256 path = TICKS + t; path != 1; path >>= 5) {
            uint256 bits = watched[path >> 5] % (2 << (path & 31));
            for (; bits != 0; bits &= bits - 1) sum += turns[path >> 5][bits & (0 - bits)] & SUM;
        }
        return amounts(sum, t);
    } }

    function edge(uint256 t) private pure returns (uint256) { unchecked { return 4 + t * BASE + t * t * QUOTE; } }

    // The base and the quote of the steps between some edges and the tick t.
    function amounts(uint256 sum, uint256 t) private pure returns (uint256) {
        unchecked { return (sum % BASE >> 2) * edge(t) - sum; }
    }

    // What goes in and what comes out, in a swap in this direction.
    function sides(uint256 word, bool up) private pure returns (uint256, uint256) {
        return up ? (word / QUOTE, word % QUOTE / BASE) : (word % QUOTE / BASE, word / QUOTE);
    }

    function mirror(uint256 t, bool up) private pure returns (uint256) { unchecked { return up ? t : TICKS - t; } }

    function clamp(Range storage r, uint256 t) private view returns (uint256) {
        return t < r.lo ? r.lo : t > r.hi ? r.hi : t;
    }
}
