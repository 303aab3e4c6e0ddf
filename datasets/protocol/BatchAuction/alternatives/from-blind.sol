// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";

/// A sale of indivisible lots at one price.
///
/// The "quotient" of a bid's k-th offer is floor(budget * 2^64 / k). For k < 2^32, quotients order exactly as the
/// fractions do. An offer is "capped" if floor(budget / k) is greater than the bid's limit.
contract BatchAuction {
    /// A bid, and its node in an AVL tree ordered by book word. `_descend` depends on this layout.
    struct Node {
        uint144 upper; // own budget, plus the budgets of the right subtree
        uint32 left;
        uint32 right;
        uint16 pos; // index in `book`; zero if cancelled or never placed
        uint8 leftHeight;
        uint8 rightHeight;
        bool claimed;
        address owner;
    }

    /// A place in the ranking. Ahead of it are the offers above p, and those of p with a quotient of at least q.
    struct Cut {
        uint256 p;
        uint256 q;
    }

    /// Working state of `clear`.
    struct Search {
        uint256 lots;
        uint256 bids;
        uint256 price; // the price last looked up in the tree
        uint256 sumAbove; // budgets with a limit above that price
        uint256 sumEqual; // budgets with a limit equal to it
        uint256[] sample;
        Cut[9] cuts; // cuts[g] is where divisible demand reaches lots + bids * g / 8
        uint256[9] losses; // one more than the estimated lots lost to rounding there; zero if not yet known
    }

    uint256 private constant MAX_OPEN = 10_000;
    uint256 private constant SAMPLE_FROM = 1_100;
    uint256 private constant EXACT_SCALE = 29; // fraction bits that separate any two fractions with k <= 20,000

    // Memory that `clear` reserves for the parameters of `_scan`.
    uint256 private constant P_HI = 0x80;
    uint256 private constant Q_HI = 0xa0;
    uint256 private constant Q_CAPPED = 0xc0;
    uint256 private constant Q_END = 0xe0;
    uint256 private constant P_LO = 0x100;
    uint256 private constant Q_LO = 0x120;
    uint256 private constant SPAN = 0x140;
    uint256 private constant BOTTOM = 0x160;
    uint256 private constant BELOW = 0x180;
    uint256 private constant DROP = 0x1a0;
    uint256 private constant ID_BITS = 0x1c0;
    uint256 private constant ID_MASK = 0x1e0;
    uint256 private constant RESERVED_END = 0x200;

    IToken private immutable assetToken;
    IToken private immutable moneyToken;
    address private immutable sellerAccount;
    uint96 private immutable reservePrice;
    uint64 private immutable endTime;

    /// Open bids at 1..openCount, each as limit (96) | budget (128) | ~id (32). Entry 0 stays zero and ends a scan.
    /// This must be the first state variable: the assembly uses an index as a storage slot.
    uint256[10_001] private book;

    // These seven share one slot.
    uint32 private totalLots;
    uint32 private lastId;
    uint32 private root;
    uint16 private openCount;
    uint96 private clearingPrice; // zero until cleared
    uint32 private marginK; // k of the last accepted offer; zero if the supply was not sold out
    uint16 private marginPos; // where its bid is in `book`

    mapping(uint256 => Node) private nodes;
    mapping(uint256 => uint256) private budgetsAtLimit;

    modifier beforeEnd() {
        require(block.timestamp < endTime, "ended");
        _;
    }

    constructor(address asset, address money, address seller, uint96 reserve, uint64 end) {
        require(reserve != 0, "zero reserve");
        assetToken = IToken(asset);
        moneyToken = IToken(money);
        sellerAccount = seller;
        reservePrice = reserve;
        endTime = end;
    }

    // ---------------------------------------------------------------- before the end

    function addLots(uint32 lots) external beforeEnd {
        require(msg.sender == sellerAccount, "not the seller");
        totalLots += lots;
        assetToken.transferFrom(msg.sender, address(this), lots);
    }

    function bid(uint128 budget, uint96 limit) external beforeEnd returns (uint256 id) {
        require(budget >= reservePrice && limit >= reservePrice, "below reserve");
        require(openCount < MAX_OPEN, "book full");
        // Such a limit never binds. Raising it changes no offer, and makes the bid cheaper to scan.
        if (limit >= budget) limit = type(uint96).max;

        id = ++lastId;
        uint16 pos = ++openCount;
        uint256 word = (uint256(limit) << 160) | (uint256(budget) << 32) | (~id & 0xffffffff);
        book[pos] = word;
        budgetsAtLimit[limit] += budget;

        Node storage node = nodes[id];
        node.upper = budget;
        node.pos = pos;
        node.owner = msg.sender;
        (root,) = _insert(root, word);

        moneyToken.transferFrom(msg.sender, address(this), budget);
    }

    function cancel(uint256 id) external beforeEnd {
        Node storage node = nodes[id];
        uint16 pos = node.pos;
        require(pos != 0 && node.owner == msg.sender, "not your open bid");

        uint256 word = book[pos];
        (root,) = _remove(root, word);
        budgetsAtLimit[word >> 160] -= _budget(word);

        uint256 moved = book[openCount];
        --openCount;
        book[pos] = moved;
        nodes[_id(moved)].pos = pos;
        node.pos = 0;

        moneyToken.transfer(msg.sender, _budget(word));
    }

    // ---------------------------------------------------------------- from the end on

    function clear() external returns (uint256 price, uint256 sold) {
        // Nothing has been allocated yet.
        assembly {
            mstore(0x40, RESERVED_END)
        }
        require(block.timestamp >= endTime, "not ended");
        require(clearingPrice == 0, "already cleared");

        uint256 lots = totalLots;
        clearingPrice = reservePrice;
        if (lots != 0) sold = _settle(lots);
        price = clearingPrice;

        if (sold != 0) moneyToken.transfer(sellerAccount, price * sold);
        if (sold != lots) assetToken.transfer(sellerAccount, lots - sold);
    }

    function claim(uint256 id) external returns (uint256 lots, uint256 refund) {
        lots = won(id);
        Node storage node = nodes[id];
        require(!node.claimed, "already claimed");
        node.claimed = true;
        refund = _budget(book[node.pos]) - lots * clearingPrice;

        address owner = node.owner;
        if (lots != 0) assetToken.transfer(owner, lots);
        if (refund != 0) moneyToken.transfer(owner, refund);
    }

    function supply() external view returns (uint256 lots) {
        return totalLots;
    }

    function won(uint256 id) public view returns (uint256 lots) {
        uint256 p = clearingPrice;
        require(p != 0, "not cleared");
        uint256 pos = nodes[id].pos;
        require(pos != 0, "no such bid");

        uint256 word = book[pos];
        if (totalLots == 0 || (word >> 160) < p) return 0;
        if (marginK == 0) return _budget(word) / p;

        uint256 marginal = book[marginPos];
        uint256 q = (_budget(marginal) << 64) / marginK;
        if (id > _id(marginal)) ++q; // it loses exact ties
        if ((word >> 160) > p) q = _min(q, _cap(p));
        return (_budget(word) << 64) / q;
    }

    // ---------------------------------------------------------------- finding the window

    /// Finds and records the last accepted offer, if the supply sells out.
    function _settle(uint256 lots) private returns (uint256) {
        Search memory s;
        s.lots = lots;
        s.bids = openCount;
        (Cut memory hi, Cut memory lo) = _window(s);

        while (true) {
            (uint256 ahead, uint256 count) = _list(hi, lo);
            if (ahead < lots && ahead + count >= lots) {
                uint256 key = ahead + count - lots; // first its rank from the bottom
                key = _select(_freeMemory(), count, key);
                if (_record(key, hi.p, lo.p)) break;
                // The price is right, but the keys were too coarse: rank the capped offers of that price alone.
                hi = Cut(clearingPrice, type(uint256).max);
                lo = Cut(hi.p, _cap(hi.p));
            } else if (ahead < lots && _isFloor(lo)) {
                return ahead + count;
            } else {
                // The sample misled us. The full window cannot miss.
                hi = _gridCut(s, 0);
                lo = _gridCut(s, 8);
            }
        }
        return lots;
    }

    /// Two cuts that enclose the last accepted offer: certainly for a small book, very probably for a large one.
    function _window(Search memory s) private view returns (Cut memory, Cut memory) {
        uint256 first = 0;
        uint256 last = 8;
        if (s.bids >= SAMPLE_FROM) {
            uint256 side = 8 + s.bids / 1200;
            s.sample = _sampleBook(s.bids, side * side);
            uint256 slack = (3 * s.bids) / (2 * side); // at least three standard deviations
            for (uint256 step = 4; step != 0; step >>= 1) {
                uint256 g = first + step;
                if (_loss(s, g) > (s.bids * g) / 8 + slack) first = g;
                g = last - step;
                if (_loss(s, g) + slack <= (s.bids * g) / 8) last = g;
            }
        }
        return (_gridCut(s, first), _gridCut(s, last));
    }

    function _gridCut(Search memory s, uint256 g) private view returns (Cut memory c) {
        c = s.cuts[g];
        if (c.p == 0) {
            (uint256 p, uint256 q) = _cut(s, s.lots + (s.bids * g) / 8);
            c.p = p;
            c.q = q;
        }
    }

    /// The cut just before divisible demand reaches `target`. Fewer than `target` offers are ahead of it, and at least
    /// `target - bids`, unless it is the floor: the cut that has every valid offer ahead of it.
    function _cut(Search memory s, uint256 target) private view returns (uint256 p, uint256 q) {
        unchecked {
            p = s.price;
            if (p == 0 || s.sumAbove + s.sumEqual < target * p || s.sumAbove >= target * (p + 1)) {
                _lookUp(s, target);
                p = s.price;
            }
            if (p < reservePrice) return (reservePrice, uint256(reservePrice) << 64);

            uint256 total = s.sumAbove + s.sumEqual;
            if (total < target * (p + 1)) return (p, (total << 64) / target + 1);
            uint256 rest = target - s.sumAbove / (p + 1);
            q = _max((s.sumEqual << 64) / rest + 1, _cap(p));
        }
    }

    /// Finds the highest whole price at which divisible demand is at least `target`.
    function _lookUp(Search memory s, uint256 target) private view {
        (uint256 sum, uint256 word) = _descend(target, type(uint256).max);
        uint256 p = word >> 160;
        uint256 equal;
        if (sum / target > p) {
            p = sum / target;
        } else {
            equal = budgetsAtLimit[p];
            if (equal != _budget(word)) (sum,) = _descend(0, p);
        }
        s.price = p;
        s.sumAbove = sum;
        s.sumEqual = equal;
    }

    /// Finds the highest bid with a limit of at most `ceiling` at which the budgets from it upwards buy `target` lots.
    /// Returns the sum of the budgets above it, and its word (zero if there is none).
    function _descend(uint256 target, uint256 ceiling) private view returns (uint256 sum, uint256 word) {
        uint256 x = root;
        assembly {
            mstore(32, nodes.slot)
            for {} x {} {
                mstore(0, x)
                let node := sload(keccak256(0, 64))
                let w := sload(and(shr(208, node), 0xffff))
                let total := add(sum, shr(112, shl(112, node)))
                switch or(lt(total, mul(target, shr(160, w))), gt(shr(160, w), ceiling))
                case 0 {
                    word := w
                    x := and(shr(176, node), 0xffffffff)
                }
                default {
                    sum := total
                    x := and(shr(144, node), 0xffffffff)
                }
            }
        }
    }

    function _sampleBook(uint256 n, uint256 size) private view returns (uint256[] memory words) {
        words = new uint256[](size);
        assembly {
            mstore(32, prevrandao())
            for { let i := 0 } lt(i, size) { i := add(i, 1) } {
                mstore(0, i)
                let pos := add(div(add(mul(i, n), mod(keccak256(0, 64), n)), size), 1)
                mstore(add(add(words, 32), shl(5, i)), sload(pos))
            }
        }
    }

    /// Estimates by how much real demand falls short of divisible demand at grid cut g.
    function _loss(Search memory s, uint256 g) private view returns (uint256) {
        if (s.losses[g] == 0) {
            Cut memory c = _gridCut(s, g);
            uint256 total;
            if (!_isFloor(c)) total = _fractions(s.sample, c.p, c.q);
            total = (total * s.bids) / (256 * s.sample.length);
            s.losses[g] = total + 1;
        }
        return s.losses[g] - 1;
    }

    /// Sums the fractional lots of these bids at a cut, in 256ths.
    function _fractions(uint256[] memory words, uint256 p, uint256 q) private pure returns (uint256 total) {
        uint256 d = _min(q, _cap(p));
        assembly {
            let mask := shl(72, sub(shl(128, 1), 1))
            for { let ptr := add(words, shl(5, mload(words))) } gt(ptr, words) { ptr := sub(ptr, 32) } {
                let w := mload(ptr)
                if gt(shr(160, w), p) { total := add(total, and(div(and(shl(40, w), mask), d), 255)) }
                if eq(shr(160, w), p) { total := add(total, and(div(and(shl(40, w), mask), q), 255)) }
            }
        }
    }

    // ---------------------------------------------------------------- listing the window
    //
    // Each offer in the window becomes one key. As signed numbers, better offers have greater keys:
    //
    //   capped, at the upper cut's price    2^254 | quotient << 32 | ~id
    //   capped, in a group that the
    //     lower cut runs through            2^255 | quotient << 32 | ~id
    //   any other capped offer              offer << 158 | 2^157 | (budget * 2^scale / k) << idBits | ~id
    //   not capped                          offer << 158 | (quotient mod 2^64) << 93 | ~id
    //
    // The third kind fits because all capped offers of such a bid are in the window, which holds at most 20,000.

    /// Counts the offers ahead of `hi`, and writes the keys of those between the cuts to unallocated memory.
    function _list(Cut memory hi, Cut memory lo) private view returns (uint256 ahead, uint256 count) {
        uint256 tail;
        if (hi.p == lo.p && lo.q >= _cap(lo.p)) {
            (ahead, tail) = _scanOneLimit(hi.p, hi.q, lo.q);
        } else {
            _prepare(hi, lo);
            (ahead, tail) = _scan(hi.p, _min(hi.q, _cap(hi.p)), _min(lo.q, _cap(lo.p)));
        }
        count = (tail - _freeMemory()) / 32;
    }

    /// The scan for a window that holds only capped offers of one price.
    function _scanOneLimit(uint256 p, uint256 qHi, uint256 qLo) private view returns (uint256 ahead, uint256 tail) {
        uint256 pos = openCount;
        assembly {
            tail := mload(0x40)
            let mask := shl(64, sub(shl(128, 1), 1))
            let flag := shl(254, 1)
            let w := sload(pos)
            for {} w {} {
                for {} eq(shr(160, w), p) {} {
                    let b := and(shl(32, w), mask)
                    let k := div(b, qHi)
                    ahead := add(ahead, k)
                    for { let z := div(b, qLo) } lt(k, z) {} {
                        k := add(k, 1)
                        mstore(tail, or(or(shl(32, div(b, k)), and(w, 0xffffffff)), flag))
                        tail := add(tail, 32)
                    }
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
                for {} gt(shr(160, w), p) {} {
                    ahead := add(ahead, div(and(shl(32, w), mask), shl(64, add(p, 1))))
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
                for {} lt(sub(shr(160, w), 1), sub(p, 1)) {} {
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
            }
        }
    }

    function _prepare(Cut memory hi, Cut memory lo) private view {
        uint256 qEnd = hi.p == lo.p ? lo.q : _min(lo.q, _cap(lo.p));
        (uint256 idBits, uint256 scale) = _format(hi.p);
        _put(P_HI, hi.p);
        _put(Q_HI, hi.q);
        _put(Q_CAPPED, _max(qEnd, _cap(hi.p)));
        _put(Q_END, qEnd);
        _put(P_LO, lo.p);
        _put(Q_LO, lo.q);
        _put(SPAN, hi.p - lo.p);
        _put(BOTTOM, lo.q >= _cap(lo.p) ? lo.p : 0);
        _put(BELOW, lo.p - 1);
        _put(DROP, 64 - scale);
        _put(ID_BITS, idBits);
        _put(ID_MASK, (uint256(1) << idBits) - 1);
    }

    /// The general scan. `dHi` and `dLo` are the cuts' divisors for bids with a limit above the cut's price.
    /// Each kind of bid has its own loop, so that a run of similar bids costs one test each.
    function _scan(uint256 pHi, uint256 dHi, uint256 dLo) private view returns (uint256 ahead, uint256 tail) {
        uint256 pos = openCount;
        assembly {
            tail := mload(0x40)
            let mask := shl(64, sub(shl(128, 1), 1))
            let above := sub(shl(160, add(pHi, 1)), 1)
            let w := sload(pos)
            for {} w {} {
                // The limit is above the window.
                for {} gt(w, above) {} {
                    let b := and(shl(32, w), mask)
                    let k := div(b, dHi)
                    ahead := add(ahead, k)
                    for { let z := div(b, dLo) } lt(k, z) {} {
                        k := add(k, 1)
                        let q := div(b, k)
                        mstore(tail, or(shl(93, add(q, and(q, mask))), and(w, 0xffffffff)))
                        tail := add(tail, 32)
                    }
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
                // The limit is the upper cut's price.
                for {} eq(shr(160, w), mload(P_HI)) {} {
                    let b := and(shl(32, w), mask)
                    let k := div(b, mload(Q_HI))
                    ahead := add(ahead, k)
                    for { let z := div(b, mload(Q_CAPPED)) } lt(k, z) {} {
                        k := add(k, 1)
                        mstore(tail, or(or(shl(32, div(b, k)), and(w, 0xffffffff)), shl(254, 1)))
                        tail := add(tail, 32)
                    }
                    for { let z := div(b, mload(Q_END)) } lt(k, z) {} {
                        k := add(k, 1)
                        let q := div(b, k)
                        mstore(tail, or(shl(93, add(q, and(q, mask))), and(w, 0xffffffff)))
                        tail := add(tail, 32)
                    }
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
                // The limit is lower, but in the window.
                for {} lt(sub(shr(160, w), mload(P_LO)), mload(SPAN)) {} {
                    let b := and(shl(32, w), mask)
                    let k := 0
                    switch eq(shr(160, w), mload(BOTTOM))
                    case 0 {
                        for { let z := div(b, shl(64, add(shr(160, w), 1))) } lt(k, z) {} {
                            k := add(k, 1)
                            mstore(
                                tail,
                                or(
                                    or(shl(157, or(shr(159, w), 1)), and(w, mload(ID_MASK))),
                                    shl(mload(ID_BITS), div(shr(mload(DROP), b), k))
                                )
                            )
                            tail := add(tail, 32)
                        }
                        for { let z := div(b, dLo) } lt(k, z) {} {
                            k := add(k, 1)
                            let q := div(b, k)
                            mstore(tail, or(shl(93, add(q, and(q, mask))), and(w, 0xffffffff)))
                            tail := add(tail, 32)
                        }
                    }
                    default {
                        for { let z := div(b, mload(Q_LO)) } lt(k, z) {} {
                            k := add(k, 1)
                            mstore(tail, or(or(shl(32, div(b, k)), and(w, 0xffffffff)), shl(255, 1)))
                            tail := add(tail, 32)
                        }
                    }
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
                // The limit is below the window.
                for {} lt(sub(shr(160, w), 1), mload(BELOW)) {} {
                    pos := sub(pos, 1)
                    w := sload(pos)
                }
            }
        }
    }

    /// Field widths for the third kind of key. It is inexact only when both ids and prices are very large.
    function _format(uint256 pHi) private view returns (uint256 idBits, uint256 scale) {
        if (lastId < 2 ** 17) return (17, EXACT_SCALE);
        if (pHi < 2 ** 81) return (32, EXACT_SCALE);
        return (32, 14);
    }

    /// Stores the offer that `key` stands for. Returns false if the key settles only the price.
    function _record(uint256 key, uint256 pHi, uint256 pLo) private returns (bool) {
        uint256 p = key >> 158;
        uint256 id = _id(key);
        uint256 scale = 64;
        uint256 q;
        if ((key >> 254) != 0) {
            p = (key >> 255) == 0 ? pHi : pLo;
            q = uint192(key >> 32);
        } else if (((key >> 157) & 1) == 0) {
            q = (p << 64) | uint256(uint64(key >> 93));
        } else {
            uint256 idBits;
            (idBits, scale) = _format(pHi);
            id &= (uint256(1) << idBits) - 1;
            q = (key & (2 ** 157 - 1)) >> idBits;
        }
        clearingPrice = uint96(p);
        if (scale < EXACT_SCALE) return false;

        uint16 pos = nodes[id].pos;
        marginPos = pos;
        marginK = uint32((_budget(book[pos]) << scale) / q);
        return true;
    }

    // ---------------------------------------------------------------- selection

    /// The key with `rank` smaller ones among the `count` keys at `lo`. Uses the memory after them as scratch.
    function _select(uint256 lo, uint256 count, uint256 rank) private pure returns (uint256) {
        unchecked {
            uint256 scratch = lo + count * 32;
            uint256 hi = scratch - 32;
            uint256 wanted = lo + rank * 32;
            while (lo < hi) {
                uint256 i = _pivot(lo, hi, wanted, scratch);
                uint256 j;
                (i, j) = _partition(lo, hi, i);
                if (i == j) {
                    if (i == wanted) break;
                    i += 32;
                    j -= 32;
                }
                if (wanted <= j) hi = j;
                else lo = i;
            }
            return _get(wanted);
        }
    }

    /// Picks a key a little nearer the middle than the wanted one, so that the wanted one lands in the smaller part.
    function _pivot(uint256 lo, uint256 hi, uint256 wanted, uint256 scratch) private pure returns (uint256) {
        unchecked {
            uint256 count = (hi - lo) / 32 + 1;
            if (count <= 48) {
                _sampleKeys(lo, count, 1, scratch);
                return _get(scratch);
            }
            uint256 side = 4;
            while (side * side * side * side < 2 * count) ++side;
            uint256 size = side * side;
            _sampleKeys(lo, count, size, scratch);

            uint256 rank = (((wanted - lo) / 32) * size) / count;
            uint256 gap = side / 2 + 1;
            if (rank + gap < size / 2) rank += gap;
            else if (rank > size / 2 + gap) rank -= gap;
            else rank = size / 2;
            return _select(scratch, size, rank);
        }
    }

    function _sampleKeys(uint256 lo, uint256 count, uint256 size, uint256 out) private pure {
        assembly {
            mstore(32, add(mload(lo), count))
            for { let i := 0 } lt(i, size) { i := add(i, 1) } {
                mstore(0, i)
                let index := div(add(mul(i, count), mod(keccak256(0, 64), count)), size)
                mstore(add(out, shl(5, i)), mload(add(lo, shl(5, index))))
            }
        }
    }

    /// Hoare's partition around a key that is in the range. It ends with i == j at the pivot, or with i just after j.
    function _partition(uint256 lo, uint256 hi, uint256 pivot) private pure returns (uint256 i, uint256 j) {
        assembly {
            i := sub(lo, 32)
            j := add(hi, 32)
            for {} 1 {} {
                for {} 1 {} {
                    i := add(i, 32)
                    if iszero(slt(mload(i), pivot)) { break }
                    i := add(i, 32)
                    if iszero(slt(mload(i), pivot)) { break }
                    i := add(i, 32)
                    if iszero(slt(mload(i), pivot)) { break }
                    i := add(i, 32)
                    if iszero(slt(mload(i), pivot)) { break }
                }
                for {} 1 {} {
                    j := sub(j, 32)
                    if iszero(sgt(mload(j), pivot)) { break }
                    j := sub(j, 32)
                    if iszero(sgt(mload(j), pivot)) { break }
                    j := sub(j, 32)
                    if iszero(sgt(mload(j), pivot)) { break }
                    j := sub(j, 32)
                    if iszero(sgt(mload(j), pivot)) { break }
                }
                if iszero(lt(i, j)) { break }
                let t := mload(i)
                mstore(i, mload(j))
                mstore(j, t)
            }
        }
    }

    // ---------------------------------------------------------------- the tree
    //
    // These take the root of a subtree, and return its new root and height.

    function _insert(uint32 x, uint256 word) private returns (uint32, uint8) {
        if (x == 0) return (uint32(_id(word)), 1);
        Node storage n = nodes[x];
        if (word > book[n.pos]) {
            n.upper += uint144(_budget(word));
            (n.right, n.rightHeight) = _insert(n.right, word);
        } else {
            (n.left, n.leftHeight) = _insert(n.left, word);
        }
        return _rebalance(x);
    }

    function _remove(uint32 x, uint256 word) private returns (uint32, uint8) {
        Node storage n = nodes[x];
        uint256 own = book[n.pos];
        if (word > own) {
            n.upper -= uint144(_budget(word));
            (n.right, n.rightHeight) = _remove(n.right, word);
        } else if (word < own) {
            (n.left, n.leftHeight) = _remove(n.left, word);
        } else if (n.left == 0) {
            return (n.right, n.rightHeight);
        } else if (n.right == 0) {
            return (n.left, n.leftHeight);
        } else {
            x = _promoteSuccessor(n, uint144(_budget(word)));
        }
        return _rebalance(x);
    }

    function _promoteSuccessor(Node storage n, uint144 budget) private returns (uint32) {
        (uint32 rest, uint8 height, uint32 least) = _removeLeast(n.right);
        Node storage heir = nodes[least];
        heir.upper = n.upper - budget;
        heir.left = n.left;
        heir.leftHeight = n.leftHeight;
        heir.right = rest;
        heir.rightHeight = height;
        return least;
    }

    function _removeLeast(uint32 x) private returns (uint32 top, uint8 height, uint32 least) {
        Node storage n = nodes[x];
        if (n.left == 0) return (n.right, n.rightHeight, x);
        (top, height, least) = _removeLeast(n.left);
        n.left = top;
        n.leftHeight = height;
        (top, height) = _rebalance(x);
    }

    function _rebalance(uint32 x) private returns (uint32, uint8) {
        Node storage n = nodes[x];
        uint256 l = n.leftHeight;
        uint256 r = n.rightHeight;
        unchecked {
            if (l > r + 1) {
                Node storage child = nodes[n.left];
                if (child.rightHeight > child.leftHeight) n.left = _rotateLeft(n.left);
                x = _rotateRight(x);
            } else if (r > l + 1) {
                Node storage child = nodes[n.right];
                if (child.leftHeight > child.rightHeight) n.right = _rotateRight(n.right);
                x = _rotateLeft(x);
            } else {
                return (x, uint8((l > r ? l : r) + 1));
            }
        }
        return (x, _height(nodes[x]));
    }

    function _rotateLeft(uint32 x) private returns (uint32 y) {
        Node storage n = nodes[x];
        y = n.right;
        Node storage child = nodes[y];
        n.right = child.left;
        n.rightHeight = child.leftHeight;
        n.upper -= child.upper;
        child.left = x;
        child.leftHeight = _height(n);
    }

    function _rotateRight(uint32 x) private returns (uint32 y) {
        Node storage n = nodes[x];
        y = n.left;
        Node storage child = nodes[y];
        n.left = child.right;
        n.leftHeight = child.rightHeight;
        child.upper += n.upper;
        child.right = x;
        child.rightHeight = _height(n);
    }

    function _height(Node storage n) private view returns (uint8) {
        return uint8(_max(n.leftHeight, n.rightHeight) + 1);
    }

    // ---------------------------------------------------------------- small helpers

    function _budget(uint256 word) private pure returns (uint256) {
        return uint128(word >> 32);
    }

    function _id(uint256 word) private pure returns (uint256) {
        return ~word & 0xffffffff;
    }

    /// The least quotient whose whole part is above p.
    function _cap(uint256 p) private pure returns (uint256) {
        return (p + 1) << 64;
    }

    /// Of the cuts that `_cut` returns, only the floor has this form.
    function _isFloor(Cut memory c) private pure returns (bool) {
        return c.q == (c.p << 64);
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function _max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }

    function _freeMemory() private pure returns (uint256) {
        return _get(0x40);
    }

    function _get(uint256 ptr) private pure returns (uint256 value) {
        assembly {
            value := mload(ptr)
        }
    }

    function _put(uint256 ptr, uint256 value) private pure {
        assembly {
            mstore(ptr, value)
        }
    }
}
