// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

interface IQueueAsset {
    function transfer(address to, uint256 amount) external;
    function transferFrom(address from, address to, uint256 amount) external;
}

/// @notice The share register of a fund whose holders leave through a three-lane queue.
/// @dev A lane is a line of shares, numbered by position. Those below `filled` are filled and never
/// move. A cancellation removes waiting shares, so the later ones move up. The line is divided twice:
///  - into requests;
///  - into segments, which are runs of ripe shares with one rate. Over the waiting shares the rates
///    never decrease, so a fall in price replaces the last segments with a single one. The shares
///    after the last segment are the unripe ones, and their rate is the price.
/// Both divisions are Fenwick trees, indexed from 1. Worth is exact, in units of 1e-18 assets.
/// Positions stay below 2^160 and sums of worth below 2^248.
contract WithdrawalQueue {
    uint256 private constant ONE = 1e18;
    uint256 private constant MAX_PRICE = 1e27;
    // More than all free and waiting shares can be worth.
    uint256 private constant MAX_ASSETS = 1e48;
    uint256 private constant NODES = 2 ** 40;
    // Marks a node of a worth tree that holds the whole prefix sum. Only filled segments have it.
    uint256 private constant ABSOLUTE = 2 ** 255;

    struct Lane {
        uint160 total; // filled and waiting shares
        uint32 requests;
        uint64 segments;
        uint160 filled;
        bool primed; // keeps this slot nonzero, so that the first fill is no dearer than others
        uint256[NODES] requestTree; // the request's id << 160 | sum of shares
        uint256[NODES] shareTree; // the segment's rate << 160 | sum of shares
        uint256[NODES] worthTree; // sum of the segments' worth
    }

    struct Request {
        address owner;
        uint8 lane;
        uint32 index; // within the lane
        uint256 claimed;
    }

    // One lane's descent through its segment trees.
    struct Walk {
        uint256 lane;
        uint256 total;
        uint256 count;
        uint256 filled;
        uint256 origin; // filled, less the lane's turns up to lastTurn (modulo 2^256)
        uint256 step; // 0 once the descent is over
        uint256 index; // number of segments accepted
        uint256 end; // their shares
        uint256 worth; // their worth
        uint256 rate; // rate of the last segment rejected
        uint256 nextEnd; // the segment under test
        uint256 nextWorth;
        uint256 nextRate;
        uint256 key; // its rate (report), or the time at which it is used up (fill)
        uint256 value; // the lane's worth at that key
        bool split; // report: the cut falls inside a partly filled segment
    }

    // The worth allowed, and the linear contribution of the lanes whose descent is over.
    struct Search {
        bool byRate;
        uint256 room;
        uint256 slope; // report: shares whose worth follows the new price
        uint256[7] cost; // fill: worth of the first 0 to 6 turns of a round
    }

    IQueueAsset private immutable token;
    address private immutable fundManager;

    uint128 private free;
    uint96 private currentPrice;
    uint32 private lastId;

    uint248 private filledWorth; // of all shares ever filled
    uint8 private lastTurn; // of the last share filled, from 1 to 6

    mapping(address => uint256) public balanceOf;
    mapping(uint256 => Request) private requests;
    Lane[3] private lanes;

    constructor(address asset, address manager) {
        token = IQueueAsset(asset);
        fundManager = manager;
        currentPrice = uint96(ONE);
        lastTurn = 6;
        for (uint256 l; l < 3; ++l) {
            lanes[l].primed = true;
        }
    }

    // ------------------------------------------------------------------ calls

    function deposit(uint256 assets) external returns (uint256 shares) {
        require(currentPrice != 0, "price is zero");
        shares = (assets * ONE) / currentPrice;
        require(shares != 0 && shares <= type(uint128).max, "bad amount");
        free += uint128(shares);
        balanceOf[msg.sender] += shares;

        uint256 rest = assets - _fill(assets);
        // The token refuses zero and self transfers, and the depositor may be the manager.
        token.transferFrom(msg.sender, address(this), assets);
        if (rest != 0) token.transfer(fundManager, rest);
    }

    function request(uint256 lane, uint256 shares) external returns (uint256 id) {
        Lane storage line = lanes[lane];
        uint256 held = balanceOf[msg.sender];
        require(shares != 0 && shares <= held, "bad amount");
        unchecked {
            balanceOf[msg.sender] = held - shares;
            free -= uint128(shares);
            id = ++lastId;

            uint256 index = ++line.requests;
            line.total += uint160(shares);
            uint256 sum = shares + _sum(line.requestTree, index - 1, index & (index - 1));
            line.requestTree[index] = (id << 160) | sum;

            Request storage r = requests[id];
            r.owner = msg.sender;
            r.lane = uint8(lane);
            r.index = uint32(index);
        }
    }

    function cancel(uint256 id, uint256 most) external returns (uint256 returned) {
        Request storage r = _get(id);
        require(r.owner == msg.sender, "not the owner");
        Lane storage line = lanes[r.lane];
        (uint256 start, uint256 end) = _span(line, r.index);
        start = _max(start, line.filled);
        require(end > start && most != 0, "nothing to cancel");

        uint256 taken = _min(most, end - start);
        uint256 rate = _remove(line, r.index, start, taken);
        // A rate is never above the price.
        returned = currentPrice == 0 ? taken : (taken * rate) / currentPrice;
        free += uint128(returned);
        balanceOf[msg.sender] += returned;
    }

    function claim(uint256 id) external returns (uint256 assets) {
        Request storage r = _get(id);
        require(r.owner == msg.sender, "not the owner");
        Lane storage line = lanes[r.lane];
        (uint256 start, uint256 end) = _span(line, r.index);
        uint256 earned = _earned(line, start, end) / ONE;
        assets = earned - r.claimed;
        if (assets != 0) {
            r.claimed = earned;
            token.transfer(msg.sender, assets);
        }
    }

    function report(uint256 assets) external {
        require(msg.sender == fundManager, "not the manager");
        Search memory s;
        s.byRate = true;
        s.room = _min(assets, MAX_ASSETS) * ONE + filledWorth;
        s.slope = free;
        Walk[3] memory walks = _search(s);

        uint256 old = currentPrice;
        uint256 next = old;
        uint256 atOld = s.slope * old;
        if (atOld > s.room) next = s.room / s.slope;
        else if (free != 0) next = _min(MAX_PRICE, old + (s.room - atOld) / free);
        currentPrice = uint96(next);

        uint256 rate = _min(old, next);
        for (uint256 l; l < 3; ++l) {
            _restack(walks[l], rate);
        }
    }

    function fill(uint256 limit) external returns (uint256 assets) {
        require(msg.sender == fundManager, "not the manager");
        assets = _fill(limit);
        if (assets != 0) token.transferFrom(msg.sender, address(this), assets);
    }

    // ------------------------------------------------------------------ views

    function price() external view returns (uint256) {
        return currentPrice;
    }

    function freeShares() external view returns (uint256) {
        return free;
    }

    function waitingShares() external view returns (uint256 shares) {
        for (uint256 l; l < 3; ++l) {
            shares += lanes[l].total - lanes[l].filled;
        }
    }

    function head(uint256 lane) external view returns (uint256 id) {
        Lane storage line = lanes[lane];
        (,,, id) = _find(line.requestTree, line.requests, line.filled);
    }

    function needed(uint256 id) external view returns (uint256 limit) {
        uint256 turn = lastTurn;
        uint256 time = _finishTime(_get(id), turn);
        if (time == 0) return 0;
        unchecked {
            uint256 worth;
            for (uint256 l; l < 3; ++l) {
                Lane storage line = lanes[l];
                uint256 position = _turns(l, time) - _turns(l, turn);
                position = _min(position + line.filled, line.total);
                worth += _worthAt(line, position, position);
            }
            limit = _ceil(worth) - _ceil(filledWorth);
        }
    }

    function status(uint256 id)
        external
        view
        returns (address owner, uint256 shares, uint256 rate, uint256 claimable)
    {
        Request storage r = _get(id);
        owner = r.owner;
        Lane storage line = lanes[r.lane];
        (uint256 start, uint256 end) = _span(line, r.index);
        claimable = _earned(line, start, end) / ONE - r.claimed;
        start = _max(start, line.filled);
        if (end > start) {
            shares = end - start;
            rate = _rateAt(line, start);
        }
    }

    // ------------------------------------------------------------------ changes to the lanes

    /// Fills as many shares as `limit` pays for, and returns the cost. Moves no tokens.
    function _fill(uint256 limit) private returns (uint256) {
        unchecked {
            uint256 paid = _ceil(filledWorth);
            uint256 target = (paid + _min(limit, MAX_ASSETS)) * ONE;
            Search memory s;
            s.room = target;
            Walk[3] memory walks = _search(s);

            // Every lane now has one rate. If a round costs nothing, all ripe shares are affordable.
            uint256 spare = s.room;
            uint256 time;
            if (s.cost[6] != 0) {
                time = (spare / s.cost[6]) * 6;
                spare %= s.cost[6];
                uint256 j = 5;
                while (s.cost[j] > spare) --j;
                time += j;
                spare -= s.cost[j];
            }

            time = _advance(walks, time);
            if (time == 0) return 0;
            target -= spare;
            filledWorth = uint248(target);
            lastTurn = uint8(((time - 1) % 6) + 1);
            return _ceil(target) - paid;
        }
    }

    /// Moves the lanes' marks on to `time`. Returns the time of the last share filled, or 0.
    function _advance(Walk[3] memory walks, uint256 time) private returns (uint256 last) {
        unchecked {
            for (uint256 l; l < 3; ++l) {
                Walk memory w = walks[l];
                uint256 position = w.index == w.count ? w.end : w.origin + _turns(l, time);
                if (position > w.filled) {
                    lanes[l].filled = uint160(position);
                    last = _max(last, _timeOf(l, position - w.origin));
                }
            }
        }
    }

    /// Replaces everything after the walk's cut, unripe shares included, with one segment at `rate`.
    function _restack(Walk memory w, uint256 rate) private {
        unchecked {
            Lane storage line = lanes[w.lane];
            uint256 k = w.index;
            if (w.split) {
                // The filled part of the segment keeps its old rate for good.
                ++k;
                _setSegment(line, k, w.end, w.rate);
                line.worthTree[k] = ABSOLUTE | w.worth;
            }
            if (w.total > w.end) {
                ++k;
                _setSegment(line, k, w.total, rate);
                uint256 worth = w.worth + (w.total - w.end) * rate;
                line.worthTree[k] = worth - _worthThrough(line, k & (k - 1));
            }
            if (k != w.count) line.segments = uint64(k);
        }
    }

    function _setSegment(Lane storage line, uint256 k, uint256 end, uint256 rate) private {
        unchecked {
            uint256 shares = end - _sum(line.shareTree, k & (k - 1), 0);
            line.shareTree[k] = (rate << 160) | shares;
        }
    }

    /// Takes shares out of request `index`, whose first waiting share is at `position`.
    function _remove(Lane storage line, uint256 index, uint256 position, uint256 shares)
        private
        returns (uint256 rate)
    {
        unchecked {
            uint256 k;
            (k,,, rate) = _locate(line, position);
            uint256 count = line.segments;
            for (++k; k <= count; k = (k | (k - 1)) + 1) {
                line.shareTree[k] -= shares;
                line.worthTree[k] -= shares * rate;
            }
            count = line.requests;
            for (k = index; k <= count; k = (k | (k - 1)) + 1) {
                line.requestTree[k] -= shares;
            }
            line.total -= uint160(shares);
        }
    }

    // ------------------------------------------------------------------ the joint search

    /// Finds in every lane the last segment whose key the room allows. Each lane offers one segment,
    /// and a lane's worth never falls as the key grows. So if the offers together fit, the lowest key
    /// is allowed, and otherwise the highest is not. Either way one lane goes down a level.
    function _search(Search memory s) private view returns (Walk[3] memory walks) {
        unchecked {
            for (uint256 l; l < 3; ++l) {
                _begin(s, walks[l], l);
            }
            Walk memory a = walks[0];
            Walk memory b = walks[1];
            Walk memory c = walks[2];
            while (true) {
                Walk memory w = b.key < a.key ? b : a;
                if (c.key < w.key) w = c;
                if (w.step == 0) break;

                uint256 key = w.key;
                uint256 worth = s.byRate ? key * s.slope : (key / 6) * s.cost[6] + s.cost[key % 6];
                if (worth + a.value + b.value + c.value <= s.room) {
                    w.index += w.step;
                    w.end = w.nextEnd;
                    w.worth = w.nextWorth;
                } else {
                    // Adding 1 wraps the key of a finished walk round to 0.
                    w = b.key + 1 > a.key + 1 ? b : a;
                    if (c.key + 1 > w.key + 1) w = c;
                    w.rate = w.nextRate;
                }
                _descend(s, w, w.step >> 1);
            }
        }
    }

    function _begin(Search memory s, Walk memory w, uint256 l) private view {
        unchecked {
            Lane storage line = lanes[l];
            w.lane = l;
            w.total = line.total;
            w.count = line.segments;
            w.filled = line.filled;
            w.origin = w.filled - _turns(l, lastTurn);
            _descend(s, w, _top(w.count));
        }
    }

    /// Goes down to the next segment that needs a test, accepting the filled ones on the way.
    function _descend(Search memory s, Walk memory w, uint256 step) private view {
        unchecked {
            Lane storage line = lanes[w.lane];
            for (; step != 0; step >>= 1) {
                uint256 k = w.index + step;
                if (k > w.count) continue;
                uint256 word = line.shareTree[k];
                uint256 end = w.end + uint160(word);
                uint256 worth = line.worthTree[k];
                worth = worth >= ABSOLUTE ? worth - ABSOLUTE : worth + w.worth;
                if (end <= w.filled) {
                    w.index = k;
                    w.end = end;
                    w.worth = worth;
                    continue;
                }

                word >>= 160;
                w.step = step;
                w.nextEnd = end;
                w.nextWorth = worth;
                w.nextRate = word;
                if (s.byRate) {
                    w.key = word;
                    w.value = worth + (w.total - end) * word;
                } else {
                    w.key = _timeOf(w.lane, end - w.origin);
                    w.value = worth;
                }
                return;
            }
            _finish(s, w);
        }
    }

    /// Ends a walk. Around the answer, the lane's worth is linear in the price or in its turns.
    function _finish(Search memory s, Walk memory w) private pure {
        unchecked {
            w.step = 0;
            w.key = type(uint256).max;
            w.value = 0;
            uint256 rate = w.rate;
            if (s.byRate) {
                if (w.end < w.filled) {
                    w.split = true;
                    w.worth += (w.filled - w.end) * rate;
                    w.end = w.filled;
                }
                s.room -= w.worth;
                s.slope += w.total - w.end;
            } else {
                // The line's value at time 0 may be negative. It wraps, and the room comes out exact.
                s.room -= w.worth + (w.origin - w.end) * rate;
                if (rate != 0) {
                    for (uint256 j = 1; j < 7; ++j) {
                        s.cost[j] += rate * _turns(w.lane, j);
                    }
                }
            }
        }
    }

    // ------------------------------------------------------------------ lookups

    function _get(uint256 id) private view returns (Request storage r) {
        r = requests[id];
        require(r.index != 0, "no such request");
    }

    /// The positions [start, end) of a request's filled and waiting shares.
    function _span(Lane storage line, uint256 index) private view returns (uint256 start, uint256 end) {
        unchecked {
            uint256 parent = index & (index - 1);
            uint256 base = _sum(line.requestTree, parent, 0);
            start = base + _sum(line.requestTree, index - 1, parent);
            end = base + uint160(line.requestTree[index]);
        }
    }

    /// The time at which the request's last waiting share would be filled, or 0 if it has none.
    function _finishTime(Request storage r, uint256 turn) private view returns (uint256) {
        unchecked {
            uint256 l = r.lane;
            Lane storage line = lanes[l];
            (uint256 start, uint256 end) = _span(line, r.index);
            uint256 filled = line.filled;
            if (end == start || end <= filled) return 0;
            return _timeOf(l, end - filled + _turns(l, turn));
        }
    }

    /// The worth of the filled shares of the request that spans [start, end).
    function _earned(Lane storage line, uint256 start, uint256 end) private view returns (uint256) {
        unchecked {
            uint256 upTo = _min(end, line.filled);
            if (upTo <= start) return 0;
            (uint256 index,, uint256 bound, uint256 rate) = _locate(line, start);
            if (upTo <= bound) return (upTo - start) * rate;

            // Only a split ends a segment inside a request, so both prefix sums take a single read.
            uint256 below = _worthThrough(line, index + 1) - (bound - start) * rate;
            index = upTo < end ? upTo : upTo - 1;
            return _worthAt(line, index, upTo) - below;
        }
    }

    /// The worth of all shares below `position`. `probe` is that position or the one before it.
    function _worthAt(Lane storage line, uint256 probe, uint256 position) private view returns (uint256) {
        unchecked {
            (uint256 index, uint256 start,, uint256 rate) = _locate(line, probe);
            return _worthThrough(line, index) + (position - start) * rate;
        }
    }

    /// The worth of the first `k` segments.
    function _worthThrough(Lane storage line, uint256 k) private view returns (uint256 worth) {
        unchecked {
            uint256[NODES] storage tree = line.worthTree;
            for (; k != 0; k &= k - 1) {
                worth += tree[k];
                if (worth >= ABSOLUTE) return worth - ABSOLUTE;
            }
        }
    }

    function _rateAt(Lane storage line, uint256 position) private view returns (uint256 rate) {
        (,,, rate) = _locate(line, position);
    }

    /// `_find` for segments. After the last segment, the rate is the price.
    function _locate(Lane storage line, uint256 position)
        private
        view
        returns (uint256 index, uint256 start, uint256 bound, uint256 rate)
    {
        (index, start, bound, rate) = _find(line.shareTree, line.segments, position);
        if (bound == 0) rate = currentPrice;
    }

    /// Finds the entry that holds `position`: the number of entries before it, its range
    /// [start, bound) and its tag (id or rate). If there is none, `bound` and `tag` are 0.
    function _find(uint256[NODES] storage tree, uint256 count, uint256 position)
        private
        view
        returns (uint256 index, uint256 start, uint256 bound, uint256 tag)
    {
        unchecked {
            for (uint256 step = _top(count); step != 0; step >>= 1) {
                if (index + step > count) continue;
                uint256 word = tree[index + step];
                uint256 end = start + uint160(word);
                if (end > position) {
                    bound = end;
                    tag = word >> 160;
                } else {
                    index += step;
                    start = end;
                }
            }
        }
    }

    /// The shares of entries `downTo` + 1 to `k`, where `downTo` is `k` with low bits cleared.
    function _sum(uint256[NODES] storage tree, uint256 k, uint256 downTo) private view returns (uint256 sum) {
        unchecked {
            for (; k > downTo; k &= k - 1) {
                sum += uint160(tree[k]);
            }
        }
    }

    // ------------------------------------------------------------------ arithmetic

    // Time counts turns from the start of a round. Lane l has 3 - l turns in a round, which come
    // after the first l * (7 - l) / 2.

    /// How many of the first `time` turns are lane `l`'s.
    function _turns(uint256 l, uint256 time) private pure returns (uint256 count) {
        unchecked {
            uint256 width = 3 - l;
            uint256 offset = (l * (7 - l)) >> 1;
            count = (time / 6) * width;
            time %= 6;
            if (time > offset) count += time - offset < width ? time - offset : width;
        }
    }

    /// The least time by which lane `l` has had `count` turns, for a `count` of at least 1.
    function _timeOf(uint256 l, uint256 count) private pure returns (uint256) {
        unchecked {
            uint256 width = 3 - l;
            --count;
            return (count / width) * 6 + ((l * (7 - l)) >> 1) + (count % width) + 1;
        }
    }

    /// The highest power of two that is at most `n`, or 0 if `n` is 0. For `n` below 2^64.
    function _top(uint256 n) private pure returns (uint256) {
        n |= n >> 1;
        n |= n >> 2;
        n |= n >> 4;
        n |= n >> 8;
        n |= n >> 16;
        n |= n >> 32;
        return n ^ (n >> 1);
    }

    /// Worth in whole assets, rounded up.
    function _ceil(uint256 worth) private pure returns (uint256) {
        unchecked {
            return (worth + ONE - 1) / ONE;
        }
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function _max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }
}
