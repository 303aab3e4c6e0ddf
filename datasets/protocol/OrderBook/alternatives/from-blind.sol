// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {Coin} from "src/Coin.sol";

/// A limit order book in which every call takes logarithmic time in the worst case.
///
/// Terms used throughout:
///
/// rank      The price of an ask, or the 64-bit complement of the price of a bid. Lower ranks trade first.
/// position  rank << 88 | id << 64 | offset in the order. Sorts all the units of a side by priority.
/// amount    value << 88 | units. Amounts are added, subtracted and compared as single numbers.
/// window    front << 64 | keep. The effect of a run of takes and evictions on the orders that were there before
///           it: units positioned before `front` are filled and, of the others, those ranked above `keep` are
///           evicted. Windows compose associatively.
/// epoch     A stretch of a side's history in which no order is placed after a take or an eviction.
/// link      level << 24 | id. A reference to a tree node, or 0 for none.
///
/// The trees are relaxed AVL trees (Sen and Tarjan): insertions rebalance and removals do not, which keeps the
/// height within the AVL bound for the number of nodes ever inserted.
contract OrderBook {
    struct Node {
        // rank << 192 | start << 128 | end << 64 | BID | left link << 30 | right link.
        // The node stands for the order's units at offsets [start, end). Cancelling lowers `end`.
        uint256 word;
        // MARK + the amount in the left subtree.
        uint256 leftSum;
    }

    struct Queue {
        uint216 window; // Applies to the nodes in the tree, as of the latest insertion.
        uint32 root;
    }

    struct Side {
        Queue queue;
        uint216 pending; // The window of the current epoch.
        uint32 epoch; // The current epoch, counted from 1.
        uint256 filled; // MARK + the filled amount that is still in the tree.
        uint256 kept; // MARK + the units in the tree that are filled or open.
        // Fenwick tree. Entry i is the complemented window of the finished epochs in [i, i + lowbit(i)).
        mapping(uint256 => uint256) history;
    }

    // `credit` and `held` wrap. What is derived from them is exact, as it cannot exceed a coin's supply.
    struct Account {
        Queue queue;
        uint128 credit; // Earnings of the units cut from the tree, less all earnings paid.
        uint128 held; // Deposits of the filled and open units in the tree, plus unpaid refunds.
        uint32 epoch; // The epoch of the latest insertion, or 0 if there was none.
    }

    struct Order {
        address owner;
        uint32 epoch;
    }

    uint256 private constant MAX64 = (1 << 64) - 1;
    uint256 private constant UNITS = (1 << 88) - 1;
    uint256 private constant AMOUNT = (1 << 240) - 1;
    uint256 private constant MARK = 1 << 255; // Keeps a slot nonzero, so that rewriting it is always cheap.
    uint256 private constant ID = (1 << 24) - 1;
    uint256 private constant LEVEL = 1 << 24;
    uint256 private constant LINK = (1 << 30) - 1;
    uint256 private constant LEFT = 30; // LEFT and RIGHT are bit offsets in a node's word.
    uint256 private constant RIGHT = 0;
    uint256 private constant BID = 1 << 63;
    uint256 private constant UNTOUCHED = MAX64; // The window that fills and evicts nothing.

    Coin private immutable baseCoin;
    Coin private immutable quoteCoin;
    address private immutable evictor;

    uint256 private lastId;
    mapping(uint256 => Order) private orders;
    mapping(bool => Side) private sides;
    mapping(address => mapping(bool => Account)) private accounts;
    mapping(uint256 => Node) private sideNodes;
    mapping(uint256 => Node) private ownerNodes;

    constructor(address base, address quote, address admin) {
        baseCoin = Coin(base);
        quoteCoin = Coin(quote);
        evictor = admin;
        _init(sides[true]);
        _init(sides[false]);
    }

    // ---------------------------------------------------------------- Actions

    function place(bool buy, uint64 price, uint64 size) external returns (uint256 id) {
        require(price != 0 && size != 0, "zero price or size");
        (uint256 units, uint256 sum) = _trade(buy, price, size, type(uint256).max);
        uint256 resting = size - units;
        if (resting != 0) id = _rest(buy, price, resting);
        if (buy) {
            _collect(quoteCoin, sum + resting * price);
            _pay(baseCoin, msg.sender, units);
        } else {
            _collect(baseCoin, size);
            _pay(quoteCoin, msg.sender, sum);
        }
    }

    function take(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote)
        external
        returns (uint256 units, uint256 sum)
    {
        (units, sum) = _trade(buy, limit, maxUnits, maxQuote);
        if (buy) {
            _collect(quoteCoin, sum);
            _pay(baseCoin, msg.sender, units);
        } else {
            _collect(baseCoin, units);
            _pay(quoteCoin, msg.sender, sum);
        }
    }

    function cancel(uint256 id, uint64 units) external returns (uint256 refund) {
        (uint256 word, uint256 open,) = _status(id);
        require(orders[id].owner == msg.sender, "not the owner");
        uint256 amount = _amount(word, _min(open, units));
        if (amount == 0) return 0;

        bool bids = _isBid(word);
        uint256 origin = _origin(word, id);
        refund = _deposit(bids, amount);
        {
            Side storage s = sides[bids];
            _shrink(sideNodes, s.queue.root, origin, amount);
            s.kept -= amount & UNITS;
        }
        {
            Account storage a = accounts[msg.sender][bids];
            _shrink(ownerNodes, a.queue.root, origin, amount);
            unchecked {
                a.held -= uint128(refund);
            }
        }
        _pay(bids ? quoteCoin : baseCoin, msg.sender, refund);
    }

    function evict(bool bids, uint64 limit) external returns (uint256 units) {
        require(msg.sender == evictor, "not the admin");
        Side storage s = sides[bids];
        uint256 keep = _rank(bids, limit);
        if (keep >= (_sideWindow(s) & MAX64)) return 0;

        uint256 kept = _prefix(sideNodes, s.queue.root, _edge(keep)) & UNITS;
        kept = _max(kept, s.filled & UNITS);
        units = (s.kept & UNITS) - kept;
        if (units != 0) {
            s.kept = MARK | kept;
            s.pending = uint216(_compose(s.pending, keep));
        }
    }

    function claim(address owner, bool bids) external returns (uint256 earned, uint256 refund) {
        (earned, refund) = claimable(owner, bids);
        Account storage a = accounts[owner][bids];
        unchecked {
            a.credit -= uint128(earned);
            a.held -= uint128(refund);
        }
        _pay(bids ? baseCoin : quoteCoin, owner, earned);
        _pay(bids ? quoteCoin : baseCoin, owner, refund);
    }

    // ---------------------------------------------------------------- Views

    function preview(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote)
        external
        view
        returns (uint256, uint256)
    {
        uint256 rank = _rank(!buy, limit);
        (uint256 traded,) = _scan(sides[!buy], rank, maxUnits, maxQuote);
        return (traded & UNITS, traded >> 88);
    }

    function claimable(address owner, bool bids) public view returns (uint256 earned, uint256 refund) {
        Account storage a = accounts[owner][bids];
        uint256 window = _accountWindow(sides[bids], a);
        uint256 filled = _prefix(ownerNodes, a.queue.root, window >> 64);
        uint256 kept = filled;
        if (!_isShut(window)) kept = _prefix(ownerNodes, a.queue.root, _edge(window));
        unchecked {
            earned = uint128(_earning(bids, filled) + a.credit);
            refund = uint128(uint256(a.held) - _deposit(bids, kept));
        }
    }

    function order(uint256 id) external view returns (uint256 open, uint256 filled) {
        (, open, filled) = _status(id);
    }

    function ahead(uint256 id) external view returns (uint256 units) {
        (uint256 word, uint256 open,) = _status(id);
        if (open == 0) return 0;
        Side storage s = sides[_isBid(word)];
        uint256 earlier = _prefix(sideNodes, s.queue.root, _origin(word, id)) & UNITS;
        uint256 filled = s.filled & UNITS;
        return earlier > filled ? earlier - filled : 0;
    }

    function best(bool bids) external view returns (uint256 price) {
        // The value of the next single unit.
        (uint256 traded,) = _scan(sides[bids], MAX64, 1, type(uint256).max);
        return traded >> 88;
    }

    // ---------------------------------------------------------------- The book

    function _init(Side storage s) private {
        s.queue.window = uint216(UNTOUCHED);
        s.pending = uint216(UNTOUCHED);
        s.epoch = 1;
        s.filled = MARK;
        s.kept = MARK;
    }

    /// Records a trade against the side opposite to `buy`. Moves no coins.
    function _trade(bool buy, uint256 limit, uint256 maxUnits, uint256 maxQuote) private returns (uint256, uint256) {
        Side storage s = sides[!buy];
        limit = _rank(!buy, limit);
        (uint256 traded, uint256 front) = _scan(s, limit, maxUnits, maxQuote);
        if (traded != 0) {
            s.filled += traded;
            s.pending = uint216(_compose(s.pending, (front << 64) | MAX64));
        }
        return (traded & UNITS, traded >> 88);
    }

    /// The amount that can be traded within the limits, and the position at which that trade ends.
    function _scan(Side storage s, uint256 rank, uint256 maxUnits, uint256 maxQuote)
        private
        view
        returns (uint256 traded, uint256 front)
    {
        uint256 filled = s.filled & AMOUNT;
        rank = _min(rank, _sideWindow(s) & MAX64);
        maxUnits += filled & UNITS;
        maxQuote = _min(maxQuote, AMOUNT) + (filled >> 88);
        (traded, front) = _seek(s.queue.root, rank, maxUnits, maxQuote);
        traded = traded > filled ? traded - filled : 0;
    }

    /// Creates a resting order for the caller. Moves no coins.
    function _rest(bool buy, uint256 price, uint256 size) private returns (uint256 id) {
        id = ++lastId;
        uint256 word = (_rank(buy, price) << 192) | (size << 64);
        if (buy) word |= BID;
        Side storage s = sides[buy];
        Account storage a = accounts[msg.sender][buy];

        uint256 window = _accountWindow(s, a);
        uint256 removed = _enqueue(ownerNodes, a.queue, window, id, word);
        unchecked {
            a.credit += uint128(_earning(buy, removed));
            uint256 change = buy ? size * price : size;
            change -= _deposit(buy, removed);
            a.held += uint128(change);
        }

        window = _sideWindow(s);
        removed = _enqueue(sideNodes, s.queue, window, id, word);
        if (removed != 0) s.filled -= removed;
        s.kept = s.kept + size - (removed & UNITS);

        uint32 epoch = _finishEpoch(s);
        a.epoch = epoch;
        orders[id] = Order(msg.sender, epoch);
    }

    function _status(uint256 id) private view returns (uint256 word, uint256 open, uint256 filled) {
        uint256 epoch = orders[id].epoch;
        require(epoch != 0, "unknown order");
        word = sideNodes[id].word;
        uint256 window = _since(sides[_isBid(word)], epoch);
        uint256 origin = _origin(word, id);
        if ((window >> 64) > origin) filled = _min((window >> 64) - origin, _end(word));
        if ((word >> 192) <= (window & MAX64)) open = _end(word) - filled;
    }

    // ---------------------------------------------------------------- Windows and history

    /// The effect of `first` followed by `second`. A later fill cannot reach what was evicted earlier.
    function _compose(uint256 first, uint256 second) private pure returns (uint256) {
        uint256 front = _max(first >> 64, _min(second >> 64, _edge(first)));
        return (front << 64) | _min(first & MAX64, second & MAX64);
    }

    /// The position at which a window's eviction begins.
    function _edge(uint256 window) private pure returns (uint256) {
        unchecked {
            return ((window & MAX64) + 1) << 88;
        }
    }

    /// Whether the fills and the evictions have met, so that nothing is left open.
    function _isShut(uint256 window) private pure returns (bool) {
        return (window >> 64) >= _edge(window);
    }

    function _sideWindow(Side storage s) private view returns (uint256) {
        return _compose(s.queue.window, s.pending);
    }

    function _accountWindow(Side storage s, Account storage a) private view returns (uint256) {
        uint256 epoch = a.epoch;
        if (epoch == 0) return UNTOUCHED;
        return _compose(a.queue.window, _since(s, epoch));
    }

    /// The window of everything from the start of `epoch` until now.
    function _since(Side storage s, uint256 epoch) private view returns (uint256 window) {
        window = UNTOUCHED;
        uint256 current = s.epoch;
        unchecked {
            for (uint256 i = epoch; i < current; i = (i | (i - 1)) + 1) {
                window = _compose(window, ~s.history[i]);
            }
        }
        window = _compose(window, s.pending);
    }

    /// Returns an epoch in which nothing has happened yet, starting a new one if need be.
    function _finishEpoch(Side storage s) private returns (uint32 epoch) {
        epoch = s.epoch;
        uint256 pending = s.pending;
        if (pending == UNTOUCHED) return epoch;
        unchecked {
            uint256 i = epoch;
            s.history[i] = ~pending;
            for (i &= i - 1; i != 0; i &= i - 1) {
                s.history[i] = ~_compose(~s.history[i], pending);
            }
            epoch += 1;
        }
        s.pending = uint216(UNTOUCHED);
        s.epoch = epoch;
    }

    // ---------------------------------------------------------------- Trees

    /// Adds an order to a queue whose up-to-date window is `window`, and returns the filled amount cut from it.
    /// If the order falls outside the window, the dead nodes at that end are cut off and the window is reopened
    /// there. The order is then first or last in the tree, so its insertion visits only nodes that the cut did.
    function _enqueue(mapping(uint256 => Node) storage t, Queue storage q, uint256 window, uint256 id, uint256 word)
        private
        returns (uint256 removed)
    {
        uint256 root = q.root;
        if (_isShut(window)) {
            removed = _prefix(t, root, window >> 64);
            root = 0;
            window = UNTOUCHED;
        } else if (_origin(word, id) < (window >> 64)) {
            (root, removed) = _cutFront(t, root, window >> 64);
            window &= MAX64;
        } else if ((word >> 192) > (window & MAX64)) {
            root = _cutBack(t, root, window & MAX64);
            window |= MAX64;
        }
        t[id].word = word;
        t[id].leftSum = MARK;
        uint256 amount = _whole(word);
        root = _insert(t, root, id, word >> 192, amount);
        q.window = uint216(window);
        q.root = uint32(root);
    }

    /// The amount positioned before `position`.
    function _prefix(mapping(uint256 => Node) storage t, uint256 link, uint256 position)
        private
        view
        returns (uint256 sum)
    {
        unchecked {
            while (link != 0) {
                Node storage n = t[link & ID];
                uint256 word = n.word;
                uint256 origin = _origin(word, link);
                if (position < origin) {
                    link = (word >> LEFT) & LINK;
                } else {
                    uint256 units = _passed(word, position - origin);
                    sum += (n.leftSum & AMOUNT) + _amount(word, units);
                    link = word & LINK;
                }
            }
        }
    }

    /// The longest prefix of a side's tree within the limits: its amount, and the position at which it ends.
    function _seek(uint256 link, uint256 rank, uint256 maxUnits, uint256 maxValue)
        private
        view
        returns (uint256 sum, uint256 position)
    {
        unchecked {
            while (link != 0) {
                Node storage n = sideNodes[link & ID];
                uint256 word = n.word;
                if ((word >> 192) <= rank) {
                    uint256 reached = sum + (n.leftSum & AMOUNT);
                    if ((reached & UNITS) <= maxUnits && (reached >> 88) <= maxValue) {
                        uint256 units = (maxValue - (reached >> 88)) / _price(word);
                        units = _min(units, maxUnits - (reached & UNITS));
                        units = _min(units, _size(word));
                        sum = reached + _amount(word, units);
                        position = _origin(word, link);
                        position += _start(word) + units;
                        if (units < _size(word)) break;
                        link = word & LINK;
                        continue;
                    }
                }
                link = (word >> LEFT) & LINK;
            }
        }
    }

    /// Takes `amount` off the end of the order that begins at `origin`, which must be in the tree.
    function _shrink(mapping(uint256 => Node) storage t, uint256 link, uint256 origin, uint256 amount) private {
        unchecked {
            while (link != 0) {
                Node storage n = t[link & ID];
                uint256 word = n.word;
                uint256 here = _origin(word, link);
                if (origin == here) {
                    n.word = word - ((amount & UNITS) << 64);
                    return;
                }
                if (origin < here) {
                    n.leftSum -= amount;
                    link = (word >> LEFT) & LINK;
                } else {
                    link = word & LINK;
                }
            }
        }
    }

    /// Removes everything positioned before `front`. Returns the new subtree and the amount removed.
    function _cutFront(mapping(uint256 => Node) storage t, uint256 link, uint256 front)
        private
        returns (uint256 root, uint256 removed)
    {
        if (link == 0) return (0, 0);
        Node storage n = t[link & ID];
        uint256 word = n.word;
        uint256 origin = _origin(word, link);
        unchecked {
            if (front < origin) {
                (root, removed) = _cutFront(t, (word >> LEFT) & LINK, front);
                n.leftSum -= removed;
                n.word = _withChild(word, LEFT, root);
                root = link;
            } else if (front - origin < _end(word)) {
                uint256 units = _passed(word, front - origin);
                removed = (n.leftSum & AMOUNT) + _amount(word, units);
                n.leftSum = MARK;
                n.word = _withChild(word, LEFT, 0) + (units << 128);
                root = link;
            } else {
                (root, removed) = _cutFront(t, word & LINK, front);
                removed += (n.leftSum & AMOUNT) + _whole(word);
            }
        }
    }

    /// Removes everything ranked above `keep`. Returns the new subtree.
    function _cutBack(mapping(uint256 => Node) storage t, uint256 link, uint256 keep) private returns (uint256) {
        if (link == 0) return 0;
        Node storage n = t[link & ID];
        uint256 word = n.word;
        if ((word >> 192) > keep) return _cutBack(t, (word >> LEFT) & LINK, keep);
        uint256 child = _cutBack(t, word & LINK, keep);
        n.word = _withChild(word, RIGHT, child);
        return link;
    }

    /// Links in the newest order, behind all others of its rank. Returns the new subtree.
    function _insert(mapping(uint256 => Node) storage t, uint256 link, uint256 id, uint256 rank, uint256 amount)
        private
        returns (uint256)
    {
        if (link == 0) return LEVEL | id;
        uint256 dir = RIGHT;
        uint256 child;
        {
            Node storage n = t[link & ID];
            uint256 word = n.word;
            if (rank < (word >> 192)) {
                dir = LEFT;
                unchecked {
                    n.leftSum += amount;
                }
            }
            child = (word >> dir) & LINK;
        }
        uint256 grown = _insert(t, child, id, rank, amount);
        if (grown == child) return link;
        return _attach(t, link, dir, grown);
    }

    /// Makes `child` the `dir` child of `link`, and keeps every node's level above those of its children.
    function _attach(mapping(uint256 => Node) storage t, uint256 link, uint256 dir, uint256 child)
        private
        returns (uint256)
    {
        unchecked {
            uint256 level = link >> 24;
            {
                Node storage n = t[link & ID];
                uint256 word = n.word;
                n.word = _withChild(word, dir, child);
                if ((child >> 24) < level) return link;
                uint256 sibling = (word >> (LEFT - dir)) & LINK;
                if ((sibling >> 24) + 1 == level) return link + LEVEL;
            }
            uint256 inner = (t[child & ID].word >> (LEFT - dir)) & LINK;
            if ((inner >> 24) + 1 == level) child = _rotate(t, child - LEVEL, inner + LEVEL, LEFT - dir);
            return _rotate(t, link - LEVEL, child, dir);
        }
    }

    /// Lifts `up`, the `dir` child of `down`, above it. Both links already carry their new levels.
    function _rotate(mapping(uint256 => Node) storage t, uint256 down, uint256 up, uint256 dir)
        private
        returns (uint256)
    {
        Node storage d = t[down & ID];
        Node storage u = t[up & ID];
        unchecked {
            uint256 moved = (u.word >> (LEFT - dir)) & LINK;
            d.word = _withChild(d.word, dir, moved);
            u.word = _withChild(u.word, LEFT - dir, down);
            if (dir == LEFT) d.leftSum -= (u.leftSum & AMOUNT) + _whole(u.word);
            else u.leftSum += (d.leftSum & AMOUNT) + _whole(d.word);
        }
        return up;
    }

    // ---------------------------------------------------------------- Packed values

    function _withChild(uint256 word, uint256 dir, uint256 child) private pure returns (uint256) {
        return (word & ~(LINK << dir)) | (child << dir);
    }

    function _rank(bool bids, uint256 price) private pure returns (uint256) {
        return bids ? price ^ MAX64 : price;
    }

    function _isBid(uint256 word) private pure returns (bool) {
        return (word & BID) != 0;
    }

    function _price(uint256 word) private pure returns (uint256) {
        return (word & BID) != 0 ? (word >> 192) ^ MAX64 : word >> 192;
    }

    /// The position of an order's first unit. `link` may be a bare id.
    function _origin(uint256 word, uint256 link) private pure returns (uint256) {
        return ((word >> 192) << 88) | ((link & ID) << 64);
    }

    function _start(uint256 word) private pure returns (uint256) {
        return (word >> 128) & MAX64;
    }

    function _end(uint256 word) private pure returns (uint256) {
        return (word >> 64) & MAX64;
    }

    function _size(uint256 word) private pure returns (uint256) {
        unchecked {
            return ((word >> 64) & MAX64) - ((word >> 128) & MAX64);
        }
    }

    /// How many of a node's units lie before `offset`.
    function _passed(uint256 word, uint256 offset) private pure returns (uint256) {
        uint256 start = _start(word);
        if (offset <= start) return 0;
        unchecked {
            return _min(offset, _end(word)) - start;
        }
    }

    function _amount(uint256 word, uint256 units) private pure returns (uint256) {
        unchecked {
            return ((units * _price(word)) << 88) | units;
        }
    }

    function _whole(uint256 word) private pure returns (uint256) {
        return _amount(word, _size(word));
    }

    function _deposit(bool bids, uint256 amount) private pure returns (uint256) {
        return bids ? amount >> 88 : amount & UNITS;
    }

    function _earning(bool bids, uint256 amount) private pure returns (uint256) {
        return bids ? amount & UNITS : amount >> 88;
    }

    function _min(uint256 x, uint256 y) private pure returns (uint256) {
        return x < y ? x : y;
    }

    function _max(uint256 x, uint256 y) private pure returns (uint256) {
        return x > y ? x : y;
    }

    // ---------------------------------------------------------------- Coins

    /// Coin rejects a transfer of zero, and reads 2^128 - 1 as "whatever the sender holds".
    function _collect(Coin coin, uint256 quantity) private {
        if (quantity == 0) return;
        if (quantity >= type(uint128).max) require(coin.balanceOf(msg.sender) >= quantity, "cannot pay");
        coin.transferFrom(msg.sender, address(this), uint128(quantity));
    }

    /// The book holds all that it owes, so `quantity` fits, and is 2^128 - 1 only if that is its whole balance.
    function _pay(Coin coin, address to, uint256 quantity) private {
        if (quantity != 0) coin.transfer(to, uint128(quantity));
    }
}
