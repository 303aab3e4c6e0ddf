// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

import {ElasticToken} from "src/ElasticToken.sol";
import {Wide} from "src/Wide.sol";

/// Cancellable payment streams, counted in the shares of an ElasticToken.
///
/// There are two kinds of loss. An ordinary one shrinks the "locked factor". A "wipe" takes all that is locked and
/// shrinks the "due factor". Streams catch up lazily with the history of both. Every figure is a lower bound.
contract RebasingStreams {
    // Fractional bits in fixed-point numbers of shares.
    uint256 private constant FRACTION = 90;
    // Exceeds all the rounding that can gather in the sum of what is locked: 2^24 calls * 2^36 seconds * 8 units.
    uint256 private constant MARGIN = 1 << 64;
    // Mantissas lie in [UNIT / 2, UNIT).
    uint256 private constant UNIT = 1 << 160;
    // The integral of the locked factor starts anew, in finer units, every ERA bits of exponent.
    uint256 private constant ERA = 56;
    // A shift that turns any figure into nothing.
    uint256 private constant ERASE = 256;
    uint256 private constant MAX_TIME = (1 << 36) - 1;

    // A factor of mantissa / 2^exponent, in force since `time`.
    struct Mark {
        uint40 time;
        uint40 exponent;
        uint160 mantissa;
    }

    // A stream as it stood at `touched`. `rate`, `held` and `due` are fixed-point.
    struct Stream {
        address sender;
        uint40 start;
        uint40 cliff;
        bool cancelled;
        bool exact; // still running, and no loss found since it was created
        address recipient;
        uint40 end;
        uint40 touched;
        uint216 rate; // released each second from the cliff to the end
        uint32 losses; // the last ordinary loss accounted for
        uint128 whole; // deposits less payouts, kept while `exact`
        uint32 wipes; // the last wipe accounted for
        uint256 held; // what the cliff will release or, once cancelled, all that is locked
        uint256 due;
    }

    // The global state, including any loss that is found now.
    struct Book {
        uint256 holding;
        uint256 losses;
        uint256 wipes;
        Mark lockedMark;
        Mark dueMark;
    }

    ElasticToken public immutable token;
    address public immutable steward;

    uint128 private total; // the exact sum of all streams
    uint32 private lossCount;
    uint32 private wipeCount;
    uint64 private streamCount;

    // What cancelled streams have locked, normalised, and the scale at which that was written.
    uint224 private parked;
    uint32 private parkedScale;

    mapping(uint256 => Stream) private streams;
    mapping(uint256 => Mark) private lossMarks;
    mapping(uint256 => Mark) private wipeMarks;
    mapping(uint256 => uint256) private areas; // integral of the locked factor, from the start of its era to a loss
    mapping(uint256 => uint256) private eraAreas; // the same over a whole, finished era

    // The schedule: a digital search tree of radix 4, keyed by time. Each key has a line, intercept * 2^36 - slope * t,
    // and the lines of the keys after t add up to what running streams have locked at t, normalised.
    // The root, node 1, is empty, and the children of n are 4n to 4n + 3. A node belongs to the first key that reached
    // it, and holds the sum of the lines of its subtree, its own included, in two words that are never zero:
    //   slope (219 bits, signed)     | 1 | key (36 bits)
    //   intercept (223 bits, signed) | 1 | scale at the last write (32 bits)
    uint256[2 ** 38] private nodes;

    event Created(uint256 indexed id, address indexed sender, address indexed recipient);
    event Funded(uint256 indexed id, uint256 shares);
    event Cancelled(uint256 indexed id);
    event Withdrawn(uint256 indexed id, address indexed to, uint256 amount);
    event Refunded(uint256 indexed id, address indexed to, uint256 amount);
    event Swept(address indexed to, uint256 amount);
    event LossFound(uint256 shares);

    error BadSchedule();
    error BadRecipient();
    error NotAllowed();
    error NotRunning();
    error NotCancelled();
    error NothingDeposited();
    error NothingToPay();
    error TokenRefused();

    constructor(address token_, address steward_) {
        token = ElasticToken(token_);
        steward = steward_;
        lossMarks[0].mantissa = uint160(UNIT / 2);
        wipeMarks[0].mantissa = uint160(UNIT / 2);
    }

    // ---- Calls

    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id)
    {
        if (start > cliff || cliff > end || start >= end) revert BadSchedule();
        if (end <= block.timestamp || end > MAX_TIME) revert BadSchedule();
        if (recipient == address(0) || recipient == address(this)) revert BadRecipient();

        Book memory b = _sync();
        Stream memory s;
        s.sender = msg.sender;
        s.recipient = recipient;
        s.start = start;
        s.cliff = cliff;
        s.end = end;
        s.exact = true;
        _stamp(s, b);

        id = ++streamCount;
        emit Created(id, msg.sender, recipient);
        uint256 shares = _collect(b, amount);
        _fund(s, b, shares, s.start);
        streams[id] = s;
        emit Funded(id, shares);
    }

    function topUp(uint256 id, uint256 amount) external {
        Book memory b = _sync();
        Stream memory s = _running(id, b);
        uint256 shares = _collect(b, amount);
        _fund(s, b, shares, _max(s.start, block.timestamp));
        streams[id] = s;
        emit Funded(id, shares);
    }

    function cancel(uint256 id) external {
        Book memory b = _sync();
        Stream memory s = _running(id, b);
        uint256 locked = _locked(s);
        _schedule(s, b, -_normalise(b, s.rate), -_normalise(b, s.held));
        _park(b, _normalise(b, locked));
        s.rate = 0;
        s.held = locked;
        s.cancelled = true;
        s.exact = false;
        streams[id] = s;
        emit Cancelled(id);
    }

    function withdraw(uint256 id, address to) external returns (uint256 amount) {
        Book memory b = _sync();
        Stream memory s = _current(id, b);
        if (msg.sender != s.recipient) revert NotAllowed();

        uint256 spent;
        (amount, spent) = _pay(to, s.due >> FRACTION, b.holding);
        s.due -= spent << FRACTION;
        if (s.exact) s.whole -= uint128(spent);
        total -= uint128(spent);
        streams[id] = s;
        emit Withdrawn(id, to, amount);
    }

    function refund(uint256 id, address to) external returns (uint256 amount) {
        Book memory b = _sync();
        Stream memory s = _current(id, b);
        if (msg.sender != s.sender) revert NotAllowed();
        if (!s.cancelled) revert NotCancelled();

        uint256 spent;
        (amount, spent) = _pay(to, s.held >> FRACTION, b.holding);
        s.held -= spent << FRACTION;
        _park(b, -_normalise(b, spent << FRACTION));
        total -= uint128(spent);
        streams[id] = s;
        emit Refunded(id, to, amount);
    }

    function sweep(address to) external returns (uint256 amount) {
        if (msg.sender != steward) revert NotAllowed();
        Book memory b = _sync();
        (amount,) = _pay(to, b.holding - total, b.holding);
        emit Swept(to, amount);
    }

    function sync() external {
        _sync();
    }

    // ---- Views

    function balances(uint256 id) external view returns (uint256 due, uint256 locked) {
        Stream memory s = _current(id, _look());
        return (s.due >> FRACTION, _locked(s) >> FRACTION);
    }

    function surplus() external view returns (uint256 shares) {
        uint256 holding = _holding();
        return holding > total ? holding - total : 0;
    }

    function withdrawable(uint256 id, address to) external view returns (uint256 amount) {
        Book memory b = _look();
        Stream memory s = _current(id, b);
        return _quote(s.recipient, to, s.due >> FRACTION, b.holding);
    }

    function refundable(uint256 id, address to) external view returns (uint256 amount) {
        if (!streams[id].cancelled) return 0;
        Book memory b = _look();
        Stream memory s = _current(id, b);
        return _quote(s.sender, to, s.held >> FRACTION, b.holding);
    }

    // ---- The token

    function _holding() private view returns (uint256) {
        return token.sharesOf(address(this)) - token.levyDue(address(this));
    }

    function _collect(Book memory b, uint256 amount) private returns (uint256 shares) {
        if (amount == 0) revert NothingDeposited();
        if (!token.transferFrom(msg.sender, address(this), amount)) revert TokenRefused();
        shares = _holding() - b.holding;
        if (shares == 0) revert NothingDeposited();
        total += uint128(shares);
    }

    function _pay(address to, uint256 budget, uint256 holding) private returns (uint256 amount, uint256 spent) {
        amount = _quote(msg.sender, to, budget, holding);
        if (amount == 0) revert NothingToPay();
        if (!token.transfer(to, amount)) revert TokenRefused();
        spent = holding - _holding();
    }

    // What `owner` can have sent to `to` for at most `budget` shares, or zero if the payout must revert.
    function _quote(address owner, address to, uint256 budget, uint256 holding) private view returns (uint256) {
        if (budget == 0 || to == address(0) || to == address(this)) return 0;
        if (token.blocked(owner) || token.blocked(to) || token.blocked(address(this))) return 0;
        return _largest(to, budget, holding);
    }

    function _largest(address to, uint256 budget, uint256 holding) private view returns (uint256 amount) {
        // The token burns the levy of both parties before it prices a transfer.
        uint256 shares = token.totalShares();
        shares -= token.levyDue(address(this));
        shares -= token.levyDue(to);
        uint256 supply = token.totalSupply();

        // Sending the whole balance takes every share, fee included, so it needs the whole holding as its budget.
        uint256 closing = holding * supply / shares;
        if (budget >= holding || closing == 0) return closing;

        uint256 threshold = token.largeFrom();
        amount = _afterFee(to, threshold, budget) * supply / shares;
        if (amount >= closing) amount = closing - 1;
        if (amount >= threshold) return amount;

        amount = _afterFee(to, 0, budget) * supply / shares;
        return _min(amount, _min(closing, threshold) - 1);
    }

    // The most shares that fit in `budget` along with their fee, at the rate that an amount of `tier` pays.
    function _afterFee(address to, uint256 tier, uint256 budget) private view returns (uint256) {
        uint256 bps = token.feeBps(address(this), to, tier);
        return budget * 10_000 / (10_000 + bps);
    }

    // ---- Losses

    function _look() private view returns (Book memory b) {
        b.holding = _holding();
        b.losses = lossCount;
        b.wipes = wipeCount;
        b.lockedMark = lossMarks[b.losses];
        b.dueMark = wipeMarks[b.wipes];

        uint256 owed = total;
        if (b.holding >= owed) return b;

        // Too low a figure for what is locked can only lower either factor.
        uint256 locked = _allLocked(b);
        uint256 loss = (owed - b.holding) << FRACTION;
        if (loss < locked) {
            _multiply(b.lockedMark, locked - loss, locked);
            b.losses++;
        } else {
            _multiply(b.dueMark, b.holding << FRACTION, (owed << FRACTION) - locked);
            b.wipes++;
        }
    }

    function _sync() private returns (Book memory b) {
        b = _look();
        if (b.holding >= total) return b;

        emit LossFound(total - b.holding);
        total = uint128(b.holding);
        if (b.wipes != wipeCount) {
            wipeMarks[b.wipes] = b.dueMark;
            wipeCount = uint32(b.wipes);
        } else {
            Mark memory previous = lossMarks[b.losses - 1];
            uint256 area = _area(b.losses - 1, previous, block.timestamp);
            if (_era(previous) == _era(b.lockedMark)) areas[b.losses] = area;
            else eraAreas[_era(previous)] = area;
            lossMarks[b.losses] = b.lockedMark;
            lossCount = uint32(b.losses);
        }
    }

    // Multiplies a factor by num / den, which is at most one, rounding down.
    function _multiply(Mark memory mark, uint256 num, uint256 den) private view {
        mark.time = uint40(block.timestamp);
        if (num == 0) {
            mark.exponent += uint40(ERASE);
            return;
        }

        uint256 shift;
        for (uint256 step = 128; step != 0; step >>= 1) {
            if ((den >> step) >= num) {
                num <<= step;
                shift |= step;
            }
        }
        // Now num <= den < 2 * num.
        uint256 mantissa = Wide.mulDiv(mark.mantissa, num << 1, den);
        if (mantissa >= UNIT) mantissa >>= 1;
        else shift++;
        mark.mantissa = uint160(mantissa);
        mark.exponent += uint40(shift);
    }

    function _shrink(uint256 value, Mark memory older, Mark memory newer) private pure returns (uint256) {
        if (value == 0) return 0;
        return Wide.mulDiv(value, newer.mantissa, older.mantissa) >> (newer.exponent - older.exponent);
    }

    // The last recorded loss after `low` that was found before `time`, or `low` if there is none.
    function _lastBefore(uint256 low, uint256 time) private view returns (uint256) {
        uint256 high = lossCount;
        if (lossMarks[high].time < time) return high;
        unchecked {
            while (high - low > 1) {
                uint256 middle = (low + high) >> 1;
                if (lossMarks[middle].time < time) low = middle;
                else high = middle;
            }
        }
        return low;
    }

    function _era(Mark memory mark) private pure returns (uint256) {
        return uint256(mark.exponent) / ERA;
    }

    // A factor in the units of its era.
    function _weight(Mark memory mark) private pure returns (uint256) {
        return uint256(mark.mantissa) << (ERA - uint256(mark.exponent) % ERA);
    }

    // The integral of the locked factor from the start of the era to `time`, when loss `index` is the latest.
    function _area(uint256 index, Mark memory mark, uint256 time) private view returns (uint256) {
        return areas[index] + _weight(mark) * (time - mark.time);
    }

    // ---- One stream

    function _running(uint256 id, Book memory b) private view returns (Stream memory s) {
        s = _current(id, b);
        if (msg.sender != s.sender) revert NotAllowed();
        if (s.cancelled || block.timestamp >= s.end) revert NotRunning();
    }

    // The stream as it stands now.
    function _current(uint256 id, Book memory b) private view returns (Stream memory s) {
        s = streams[id];
        if (s.end == 0) return s;

        if (!s.cancelled && s.touched < s.end) {
            // The first wipe leaves nothing to release. One that is not yet recorded takes place now.
            uint256 horizon = block.timestamp;
            if (s.wipes < wipeCount) horizon = wipeMarks[uint256(s.wipes) + 1].time;
            _release(s, _min(horizon, s.end));
        }

        if (s.wipes == b.wipes) {
            _carry(s, b.losses, b.lockedMark);
        } else {
            s.due = _shrink(s.due, wipeMarks[s.wipes], b.dueMark);
            s.rate = 0;
            s.held = 0;
            s.exact = false;
        }
        _stamp(s, b);
    }

    function _stamp(Stream memory s, Book memory b) private view {
        s.touched = uint40(block.timestamp);
        s.losses = uint32(b.losses);
        s.wipes = uint32(b.wipes);
    }

    // Applies the ordinary losses up to `index` to what the stream has locked.
    function _carry(Stream memory s, uint256 index, Mark memory mark) private view {
        if (index == s.losses) return;
        Mark memory older = lossMarks[s.losses];
        s.rate = uint216(_shrink(s.rate, older, mark));
        s.held = _shrink(s.held, older, mark);
        s.losses = uint32(index);
        s.exact = false;
    }

    // Adds to `due` what was released up to `stop`. A loss in a given second comes after that second's release.
    function _release(Stream memory s, uint256 stop) private view {
        if (stop < s.cliff) return;

        if (s.touched < s.cliff) {
            uint256 index = _lastBefore(s.losses, s.cliff);
            _carry(s, index, lossMarks[index]);
            s.due += s.held;
            s.held = 0;
            s.touched = s.cliff;
        }

        uint256 last = _lastBefore(s.losses, stop);
        if (stop == s.end && s.exact && last == s.losses) s.due = uint256(s.whole) << FRACTION;
        else if (stop > s.touched) s.due += _streamed(s, last, stop);

        if (stop == s.end) {
            s.rate = 0;
            s.exact = false;
        }
    }

    // What the rate yields from `touched` to `stop`, as it shrinks with each loss up to `last`.
    function _streamed(Stream memory s, uint256 last, uint256 stop) private view returns (uint256) {
        Mark memory first = lossMarks[s.losses];
        uint256 area = _areaFromEra(_era(first), last, stop);
        area -= _area(s.losses, first, s.touched);
        return Wide.mulDiv(s.rate, area, _weight(first));
    }

    // The integral of the locked factor from the start of `era` to `time`, in the units of that era.
    function _areaFromEra(uint256 era, uint256 last, uint256 time) private view returns (uint256 area) {
        Mark memory mark = lossMarks[last];
        uint256 lastEra = _era(mark);
        for (uint256 shift = 0; shift < ERASE; shift += ERA) {
            if (era == lastEra) return area + (_area(last, mark, time) >> shift);
            area += eraAreas[era] >> shift;
            era++;
        }
    }

    // What an up-to-date stream has locked, in fixed point.
    function _locked(Stream memory s) private view returns (uint256) {
        if (s.exact && (block.timestamp < s.cliff || block.timestamp <= s.start)) return uint256(s.whole) << FRACTION;
        if (s.rate == 0) return s.held;
        return s.held + uint256(s.rate) * (s.end - _max(s.cliff, block.timestamp));
    }

    // Adds `shares` to an up-to-date stream, to be released evenly from `since` to its end.
    function _fund(Stream memory s, Book memory b, uint256 shares, uint256 since) private {
        uint256 rate = (shares << FRACTION) / (s.end - since);
        uint256 held;
        if (block.timestamp < s.cliff) held = rate * (s.cliff - since);
        else s.due += rate * (block.timestamp - since);

        s.rate += uint216(rate);
        s.held += held;
        if (s.exact) s.whole += uint128(shares);
        _schedule(s, b, _normalise(b, rate), _normalise(b, held));
    }

    // ---- The sum of what is locked
    //
    // Its parts are stored normalised, that is divided by the mantissa of the locked factor, and tagged with a scale.
    // A loss rewrites none of them: a reader shifts each by as much as the scale has grown since it was written.

    function _scale(Book memory b) private pure returns (uint256) {
        return uint256(b.lockedMark.exponent) + ERASE * b.wipes;
    }

    function _normalise(Book memory b, uint256 value) private pure returns (int256) {
        return int256(Wide.mulDiv(value, UNIT, b.lockedMark.mantissa));
    }

    // A lower bound on what all streams have locked now, in fixed point.
    function _allLocked(Book memory b) private view returns (uint256) {
        uint256 scale = _scale(b);
        int256 sum = _scheduled(scale) + _parked(scale);
        if (sum <= 0) return 0;
        uint256 locked = Wide.mulDiv(uint256(sum), b.lockedMark.mantissa, UNIT);
        return locked > MARGIN ? locked - MARGIN : 0;
    }

    function _parked(uint256 scale) private view returns (int256) {
        return int256(uint256(parked) >> (scale - parkedScale));
    }

    function _park(Book memory b, int256 change) private {
        uint256 scale = _scale(b);
        int256 sum = _parked(scale) + change;
        parked = sum > 0 ? uint224(uint256(sum)) : uint224(0);
        parkedScale = uint32(scale);
    }

    // Adds a release to the schedule or, with negative figures, removes one. The opening key is posted even when it
    // is the present second, which no reader counts: that makes slopes cancel, so the sums of past nodes fit too.
    function _schedule(Stream memory s, Book memory b, int256 rate, int256 held) private {
        uint256 scale = _scale(b);
        uint256 key = s.end;
        _post(key, rate, (rate * int256(key)) >> 36, scale);
        key = _max(s.cliff, block.timestamp);
        _post(key, -rate, (held - rate * int256(key)) >> 36, scale);
    }

    // Adds a line to every node on the way to that of `key`, which takes the first free node if it has none.
    function _post(uint256 key, int256 slope, int256 intercept, uint256 scale) private {
        assembly ("memory-safe") {
            let node := 1
            for { let bit := 34 } 1 { bit := sub(bit, 2) } {
                node := or(shl(2, node), and(shr(bit, key), 3))
                let p := add(nodes.slot, shl(1, node))
                let x := sload(p)
                let y := sload(add(p, 1))
                if iszero(x) { x := or(shl(36, 1), key) }

                let age := sub(scale, and(y, 0xffffffff))
                y := add(sar(age, sar(33, y)), intercept)
                sstore(add(p, 1), or(shl(33, y), or(shl(32, 1), scale)))
                y := add(sar(age, sar(37, x)), slope)
                sstore(p, or(shl(37, y), and(x, 0x1fffffffff)))

                if eq(and(x, 0xfffffffff), key) { break }
            }
        }
    }

    // The sum of the lines of all keys in the future, taken now. Partial sums may wrap around; the result fits.
    function _scheduled(uint256 scale) private view returns (int256 sum) {
        unchecked {
            uint256 node = 1;
            // Whether the node's own key is in the future. If so, all its subtree has been counted, and its earlier
            // children must be taken out. If not, none of it has, and its later children must be added.
            bool counted;
            for (uint256 bit = 36; bit != 0;) {
                bit -= 2;
                uint256 first = node << 2;
                node = first | ((block.timestamp >> bit) & 3);
                if (counted) {
                    for (uint256 i = first; i < node; ++i) sum -= _line(i, scale);
                } else {
                    for (uint256 i = first + 3; i > node; --i) sum += _line(i, scale);
                }

                uint256 word = nodes[node << 1];
                if (word == 0) break;
                if (((word & MAX_TIME) > block.timestamp) != counted) {
                    counted = !counted;
                    if (counted) sum += _line(node, scale);
                    else sum -= _line(node, scale);
                }
            }
        }
    }

    // The sum of the lines of a subtree, taken now.
    function _line(uint256 node, uint256 scale) private view returns (int256 result) {
        assembly ("memory-safe") {
            let p := add(nodes.slot, shl(1, node))
            let x := sload(p)
            if x {
                let y := sload(add(p, 1))
                let age := sub(scale, and(y, 0xffffffff))
                result := sub(shl(36, sar(age, sar(33, y))), mul(sar(age, sar(37, x)), timestamp()))
            }
        }
    }

    function _min(uint256 x, uint256 y) private pure returns (uint256) {
        return x < y ? x : y;
    }

    function _max(uint256 x, uint256 y) private pure returns (uint256) {
        return x > y ? x : y;
    }
}
