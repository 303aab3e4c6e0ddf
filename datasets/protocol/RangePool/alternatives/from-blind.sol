// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

/// @notice An exchange with positions and one-way orders over ranges of ticks.
/// @dev Three encodings are used throughout.
///
/// A PAIR is `base << 98 | quote`, in 176 bits. With w(x) = (x << 98) + x * x, the steps from
/// tick a to tick b are worth the pair w(b) - w(a) for each unit of liquidity. Supplies are below
/// 2^76, so all the ranges of a tree are worth less than 2^77 of base, or 2^98 of quote.
///
/// A SUM describes changes d at ticks p. It is the total of d * _unit(p), modulo 2^256. Bits 2 to
/// 79 hold the signed total of d, and bits 0 and 1 are free for flags. `_total` turns a sum into
/// the total of d * (w(x) - w(p)) for a tick x. A range is +liquidity at lower, -liquidity at upper.
///
/// An INDEX is a tick counted in a direction of travel: x going up, SIZE - x going down.
///
/// A liquidity tree is an implicit binary search tree of indices. Each node holds the sum for itself
/// and its subtree of smaller indices. A subtree counts as empty, whatever its slots contain,
/// unless its parent has the flag for it.
contract RangePool {
    uint256 private constant SIZE = 1 << 20;
    uint256 private constant ROOT = 1 << 19;

    uint256 private constant BASE_SHIFT = 98;
    uint256 private constant QUOTE_MASK = (1 << 98) - 1;

    uint256 private constant NEAR = 1; // Liquidity trees: the subtree of smaller indices is live.
    uint256 private constant FAR = 2; // Liquidity trees: the subtree of larger indices is live.
    uint256 private constant WATCHED = 1; // Tree of turns: a position has had an end in this node.
    uint256 private constant SUM_MASK = type(uint256).max - 3;

    enum Kind {
        Position,
        Sell,
        Buy
    }

    struct Range {
        address owner;
        uint24 lower;
        uint24 upper;
        Kind kind;
        uint80 liquidity;
        uint176 origin; // Positions: `_growth` when it was opened.
        uint176 settled; // Pair: the input, per unit of liquidity, whose fees have been sent.
    }

    /// The pool has been to the index `reach` since each order with an id below `idBound` was placed.
    struct Peak {
        uint64 idBound;
        uint24 reach;
    }

    /// The orders that trade in one direction.
    struct Side {
        uint176 consumed; // Pair: what the tree has before `mark`, all of which has traded.
        uint24 mark; // The furthest index since the last order was placed on this side.
        uint24 depth; // The number of peaks.
        uint256[SIZE] tree;
        mapping(uint256 => Peak) peaks; // A stack: `idBound` rises and `reach` strictly falls.
    }

    /// The working state of a swap. `start`, `limit`, `mark` and `end` are indices.
    struct Search {
        bool up;
        uint256 start;
        uint256 limit;
        uint256 mark;
        uint256 budget;
        uint256 positionsBefore;
        uint256 ordersBefore;
        uint256 end;
        uint256 positionsAfter;
        uint256 ordersAfter;
        uint256 traded;
    }

    IERC20 private immutable baseToken;
    IERC20 private immutable quoteToken;

    // These four share a slot, which is never zero.
    uint176 private positionsBelow; // Pair: the worth of all positions' steps below the tick.
    uint24 private current;
    bool private rising; // Whether the last move was up.
    uint48 private lastId;

    mapping(uint256 => Range) private ranges;
    uint256[SIZE] private positions;
    Side private sells;
    Side private buys;

    /// Four levels of 32-way nodes, with sums of +1 where the pool turned up and -1 where it turned down.
    uint256[2 * SIZE] private turns;

    error BadTick();
    error BadRange();
    error NotOwner();
    error TransferFailed();

    constructor(address base, address quote, uint256 firstTick) {
        _checkTick(firstTick);
        baseToken = IERC20(base);
        quoteToken = IERC20(quote);
        current = uint24(firstTick);
        sells.mark = uint24(firstTick);
        buys.mark = uint24(SIZE - firstTick);
    }

    /// @notice Makes a position, which trades in both directions.
    function open(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256 id) {
        _checkRange(lower, upper, liquidity);
        id = _create(Kind.Position, lower, upper, liquidity);

        uint256 edge = _clamp(current, lower, upper);
        ranges[id].origin = uint176(_growth(lower, upper, edge));
        _watch(lower);
        _watch(upper);

        positionsBelow += uint176(liquidity * _span(lower, edge));
        _change(positions, true, lower, upper, int256(liquidity));
    }

    /// @notice Makes an order, each of whose steps trades once.
    function place(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256 id) {
        _checkRange(lower, upper, liquidity);
        bool up = current <= lower;
        if (!up && current < upper) revert BadRange();
        id = _create(up ? Kind.Sell : Kind.Buy, lower, upper, liquidity);

        Side storage side = _side(up);
        _restart(side, up, id);
        _change(side.tree, up, lower, upper, int256(liquidity));
    }

    /// @notice Moves the pool towards `limit`, as far as a cost of at most `most` allows.
    function swap(uint256 limit, uint256 most) external returns (uint256 paid, uint256 received) {
        _checkTick(limit);
        uint256 here = current;
        if (limit == here) return (0, 0);
        if (most > type(uint128).max) most = type(uint128).max; // Above any possible cost.

        bool up = limit > here;
        Side storage side = _side(up);

        Search memory s;
        s.up = up;
        s.start = _index(here, up);
        s.limit = _index(limit, up);
        s.mark = side.mark;
        s.budget = (most * 1000) / 1003;
        s.positionsBefore = positionsBelow;
        s.ordersBefore = side.consumed;

        _search(side.tree, s);
        if (s.end == 0) return (0, 0);

        if (s.end > s.mark) {
            side.consumed = uint176(s.ordersAfter);
            side.mark = uint24(s.end);
        }
        if (up != rising) {
            _recordTurn(here, up);
            rising = up;
        }
        positionsBelow = uint176(s.positionsAfter);
        current = uint24(_index(s.end, up));

        if (up) {
            paid = _cost(s.traded & QUOTE_MASK);
            received = s.traded >> BASE_SHIFT;
            _take(quoteToken, paid);
            _send(baseToken, received);
        } else {
            paid = _cost(s.traded >> BASE_SHIFT);
            received = s.traded & QUOTE_MASK;
            _take(baseToken, paid);
            _send(quoteToken, received);
        }
    }

    /// @notice Sends the owner the fees of a range that have not been sent yet.
    function collect(uint256 id) external returns (uint256 base, uint256 quote) {
        Range memory r = _owned(id);
        (, uint256 got) = _progress(id, r);
        (base, quote) = _feesDue(r, got);
        ranges[id].settled = uint176(got);

        _send(baseToken, base);
        _send(quoteToken, quote);
    }

    /// @notice Sends the owner the fees and holdings of a range, and ends it.
    function close(uint256 id) external returns (uint256 base, uint256 quote) {
        Range memory r = _owned(id);
        (uint256 edge, uint256 got) = _progress(id, r);
        (base, quote) = _feesDue(r, got);
        base += uint256(r.liquidity) * (uint256(r.upper) - edge);
        quote += uint256(r.liquidity) * (_span(r.lower, edge) & QUOTE_MASK);

        _remove(r, edge);
        delete ranges[id];

        _send(baseToken, base);
        _send(quoteToken, quote);
    }

    /// @notice The tick at which the pool stands.
    function tick() external view returns (uint256) {
        return current;
    }

    // ---------------------------------------------------------------- Ranges

    /// Takes the deposit and stores the range. A deposit that succeeds proves liquidity < 2^76.
    function _create(Kind kind, uint256 lower, uint256 upper, uint256 liquidity) private returns (uint256 id) {
        uint256 edge = _clamp(current, lower, upper);
        _take(baseToken, liquidity * (upper - edge));
        _take(quoteToken, liquidity * (edge * edge - lower * lower));

        id = ++lastId;
        Range storage r = ranges[id];
        r.owner = msg.sender;
        r.lower = uint24(lower);
        r.upper = uint24(upper);
        r.kind = kind;
        r.liquidity = uint80(liquidity);
    }

    /// Takes the steps of a range that can still trade out of its tree.
    function _remove(Range memory r, uint256 edge) private {
        int256 change = -int256(uint256(r.liquidity));
        if (r.kind == Kind.Position) {
            positionsBelow -= uint176(uint256(r.liquidity) * _span(r.lower, edge));
            _change(positions, true, r.lower, r.upper, change);
        } else if (r.kind == Kind.Sell) {
            if (edge < r.upper) _change(sells.tree, true, edge, r.upper, change);
        } else {
            if (edge > r.lower) _change(buys.tree, false, r.lower, edge, change);
        }
    }

    function _owned(uint256 id) private view returns (Range memory r) {
        r = ranges[id];
        if (r.liquidity == 0 || r.owner != msg.sender) revert NotOwner();
    }

    /// The range holds quote below `edge` and base above it. `got` is the pair of all that it has
    /// got in swaps, per unit of liquidity.
    function _progress(uint256 id, Range memory r) private view returns (uint256 edge, uint256 got) {
        if (r.kind == Kind.Position) {
            edge = _clamp(current, r.lower, r.upper);
            unchecked {
                got = uint176(_growth(r.lower, r.upper, edge) - r.origin);
            }
        } else {
            bool up = r.kind == Kind.Sell;
            edge = _clamp(_index(_reach(_side(up), id), up), r.lower, r.upper);
            got = up ? (_span(r.lower, edge) & QUOTE_MASK) : (_span(edge, r.upper) & ~QUOTE_MASK);
        }
    }

    /// Lifetime totals are rounded, so collecting often loses nothing.
    function _feesDue(Range memory r, uint256 got) private pure returns (uint256 base, uint256 quote) {
        uint256 rate = uint256(r.liquidity) * 3;
        uint256 settled = r.settled;
        base = (rate * (got >> BASE_SHIFT)) / 1000 - (rate * (settled >> BASE_SHIFT)) / 1000;
        quote = (rate * (got & QUOTE_MASK)) / 1000 - (rate * (settled & QUOTE_MASK)) / 1000;
    }

    // ---------------------------------------------------------------- Swaps

    /// Descends both trees together to the furthest affordable index. `s.end` stays 0 if there is none.
    function _search(uint256[SIZE] storage orders, Search memory s) private view {
        unchecked {
            uint256 positionSum;
            uint256 orderSum;
            uint256 live = 1;
            uint256 i = ROOT;
            uint256 step = ROOT;
            while (step != 0) {
                step >>= 1;
                // The tree of positions is always indexed upwards, and is never cut.
                uint256 p = positionSum + (positions[s.up ? i : SIZE - i] & SUM_MASK);
                uint256 word = live != 0 ? orders[i] : 0;
                uint256 o = orderSum + (word & SUM_MASK);

                if (i <= s.start || (i <= s.limit && _afford(s, i, p, o))) {
                    if (s.up) positionSum = p;
                    orderSum = o;
                    live = word & FAR;
                    i += step;
                } else {
                    if (!s.up) positionSum = p;
                    live = word & NEAR;
                    i -= step;
                }
            }
        }
    }

    /// Makes `i` the end of the swap if the budget allows. `p` and `o` are the trees' sums as far as `i`.
    function _afford(Search memory s, uint256 i, uint256 p, uint256 o) private pure returns (bool) {
        unchecked {
            bool up = s.up;
            uint256 unit = _unit(up ? i : SIZE - i);
            p = _total(p, unit);
            o = i > s.mark ? _total(o, unit) : s.ordersBefore;

            uint256 traded = o - s.ordersBefore;
            if (up) {
                traded += p - s.positionsBefore;
                if ((traded & QUOTE_MASK) > s.budget) return false;
            } else {
                traded += s.positionsBefore - p;
                if ((traded >> BASE_SHIFT) > s.budget) return false;
            }

            s.end = i;
            s.positionsAfter = p;
            s.ordersAfter = o;
            s.traded = traded;
            return true;
        }
    }

    function _cost(uint256 input) private pure returns (uint256) {
        unchecked {
            return (input * 1003 + 999) / 1000;
        }
    }

    // ---------------------------------------------------------------- Liquidity trees

    function _change(uint256[SIZE] storage tree, bool up, uint256 lower, uint256 upper, int256 amount) private {
        unchecked {
            _add(tree, _index(lower, up), uint256(amount) * _unit(lower));
            _add(tree, _index(upper, up), uint256(-amount) * _unit(upper));
        }
    }

    function _add(uint256[SIZE] storage tree, uint256 target, uint256 delta) private {
        unchecked {
            uint256 i = ROOT;
            uint256 word = tree[i];
            for (uint256 step = ROOT >> 1; i != target; step >>= 1) {
                if (target < i) {
                    tree[i] = (word + delta) | NEAR;
                    i -= step;
                    word = (word & NEAR) != 0 ? tree[i] : 0;
                } else {
                    tree[i] = word | FAR;
                    i += step;
                    word = (word & FAR) != 0 ? tree[i] : 0;
                }
            }
            tree[i] = word + delta;
        }
    }

    /// The sum of the changes at all indices up to and including `target`.
    function _prefix(uint256[SIZE] storage tree, uint256 target) private view returns (uint256 sum) {
        unchecked {
            uint256 i = ROOT;
            uint256 word = tree[i];
            for (uint256 step = ROOT >> 1; i != target; step >>= 1) {
                if (target < i) {
                    i -= step;
                    word = (word & NEAR) != 0 ? tree[i] : 0;
                } else {
                    sum += word & SUM_MASK;
                    i += step;
                    word = (word & FAR) != 0 ? tree[i] : 0;
                }
            }
            sum += word & SUM_MASK;
        }
    }

    /// Empties the steps before `target`, by merging all the changes up to it into one change there.
    function _cut(uint256[SIZE] storage tree, bool up, uint256 target) private {
        unchecked {
            uint256 dropped = _prefix(tree, target);
            uint256 merged = uint256(int256(dropped << 176) >> 178) * _unit(_index(target, up));

            uint256 i = ROOT;
            uint256 word = tree[i];
            for (uint256 step = ROOT >> 1; i != target; step >>= 1) {
                if (target < i) {
                    tree[i] = (word - dropped + merged) | NEAR;
                    i -= step;
                    word = (word & NEAR) != 0 ? tree[i] : 0;
                } else {
                    dropped -= word & SUM_MASK;
                    tree[i] = FAR;
                    i += step;
                    word = (word & FAR) != 0 ? tree[i] : 0;
                }
            }
            tree[i] = merged | (word & FAR);
        }
    }

    // ---------------------------------------------------------------- Orders

    function _side(bool up) private view returns (Side storage) {
        if (up) return sells;
        return buys;
    }

    /// Prepares a side for the order `id`: drops what has traded, remembers the mark for the older
    /// orders, and brings the mark back to the pool's tick.
    function _restart(Side storage side, bool up, uint256 id) private {
        uint256 mark = side.mark;
        if (side.consumed != 0) _cut(side.tree, up, mark);

        // The new peak replaces all those that did not go further.
        uint256 low;
        uint256 high = side.depth;
        while (low < high) {
            uint256 middle = (low + high) >> 1;
            if (side.peaks[middle].reach > mark) low = middle + 1;
            else high = middle;
        }
        side.peaks[low] = Peak(uint64(id), uint24(mark));

        side.consumed = 0;
        side.mark = uint24(_index(current, up));
        side.depth = uint24(low + 1);
    }

    /// The furthest index at which the pool has stood since the order `id` was placed.
    function _reach(Side storage side, uint256 id) private view returns (uint256 reach) {
        uint256 low;
        uint256 high = side.depth;
        while (low < high) {
            uint256 middle = (low + high) >> 1;
            if (side.peaks[middle].idBound > id) high = middle;
            else low = middle + 1;
        }

        reach = side.mark;
        if (low < side.depth) {
            uint256 earlier = side.peaks[low].reach;
            if (earlier > reach) reach = earlier;
        }
    }

    // ---------------------------------------------------------------- Fees of positions

    /// Records a change of direction. No position needs detail below a node that is not watched, so
    /// this stops at the first one, and thus fills at most one empty slot. Leaves are never watched.
    function _recordTurn(uint256 x, bool up) private {
        unchecked {
            uint256 delta = _unit(x);
            if (!up) delta = 0 - delta;
            for (uint256 shift = 15;; shift -= 5) {
                uint256 key = (SIZE + x) >> shift;
                uint256 word = turns[key];
                turns[key] = word + delta;
                if ((word & WATCHED) == 0) break;
            }
        }
    }

    /// From now on, `_turnsBelow(x)` sees every turn below `x`.
    function _watch(uint256 x) private {
        for (uint256 shift = 15; shift != 0; shift -= 5) {
            turns[(SIZE + x) >> shift] |= WATCHED;
        }
    }

    /// The total of +-(w(x) - w(t)) over the recorded turns at ticks t below `x`, modulo 2^176.
    function _turnsBelow(uint256 x) private view returns (uint256) {
        uint256 sum;
        unchecked {
            for (uint256 shift = 15;; shift -= 5) {
                uint256 key = (SIZE + x) >> shift;
                for (uint256 j = (key >> 5) << 5; j < key; ++j) {
                    sum += turns[j] & SUM_MASK;
                }
                if (shift == 0 || (turns[key] & WATCHED) == 0) break;
            }
        }
        return _total(sum, _unit(x));
    }

    /// The pair of all the input that a unit of liquidity has got in a range, plus a constant, modulo
    /// 2^176. The turns count the crossings of each step, but for the run that is still under way:
    /// above the tick, they count one upward crossing too many while rising, and one downward
    /// crossing too few while falling.
    function _growth(uint256 lower, uint256 upper, uint256 edge) private view returns (uint256 growth) {
        unchecked {
            growth = _turnsBelow(upper) - _turnsBelow(lower);
            uint256 above = _span(edge, upper);
            if (rising) growth -= above & QUOTE_MASK;
            else growth += above & ~QUOTE_MASK;
        }
    }

    // ---------------------------------------------------------------- Encodings

    /// The sum for a change of +1 at the tick `x`.
    function _unit(uint256 x) private pure returns (uint256) {
        unchecked {
            return 4 - (((x << BASE_SHIFT) + x * x) << 80);
        }
    }

    /// Evaluates a sum at the tick whose `_unit` is given.
    function _total(uint256 sum, uint256 unit) private pure returns (uint256) {
        unchecked {
            return (sum - uint256(int256(sum << 176) >> 178) * unit) >> 80;
        }
    }

    /// The pair for a unit of liquidity in the steps from tick `a` up to tick `b`.
    function _span(uint256 a, uint256 b) private pure returns (uint256) {
        unchecked {
            return ((b - a) << BASE_SHIFT) + (b * b - a * a);
        }
    }

    /// Turns a tick into an index, or an index into a tick.
    function _index(uint256 x, bool up) private pure returns (uint256) {
        unchecked {
            return up ? x : SIZE - x;
        }
    }

    function _clamp(uint256 x, uint256 lower, uint256 upper) private pure returns (uint256) {
        return x < lower ? lower : (x > upper ? upper : x);
    }

    // ---------------------------------------------------------------- Checks and transfers

    function _checkTick(uint256 x) private pure {
        if (x == 0 || x >= SIZE) revert BadTick();
    }

    function _checkRange(uint256 lower, uint256 upper, uint256 liquidity) private pure {
        _checkTick(lower);
        _checkTick(upper);
        if (lower >= upper || liquidity == 0) revert BadRange();
    }

    function _take(IERC20 token, uint256 amount) private {
        if (amount != 0 && !token.transferFrom(msg.sender, address(this), amount)) revert TransferFailed();
    }

    function _send(IERC20 token, uint256 amount) private {
        if (amount != 0 && !token.transfer(msg.sender, amount)) revert TransferFailed();
    }
}
