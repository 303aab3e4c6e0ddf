// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

/// @notice Locks with decaying, delegated voting power, with exact history and draws by lot.
/// @dev SUMS. The line `bias - slope * time` is held as the number `bias * 2^80 + slope`, modulo 2^192, in the top
/// 192 bits of a word. Such numbers add and subtract freely. They are decoded only for sets of locks that run at the
/// same second, whose slope is below 2^80 and whose power is below 2^107.
///
/// VOTES. A delegatee's storage is at `2^255 | delegatee << 64 | level << 32 | index`.
///   level 0      the amounts that end at each second, three seconds to a slot
///   levels 1-4   the sums of 64 nodes of the level below
///   level 5      index 0: the present total, as [sums | count | time]; indices 1 to count: earlier totals
///
/// TICKETS. A piece is a line that counts at the seconds t with lo < t < end. It is split at `mid`, the roundest
/// number in (lo, end], which is a multiple of 2^k. The part from `mid` on is filed under `end` (side ENDS), and the
/// part before it under `lo` (side STARTS), in one bucket per base-128 digit. Buckets lie in rows, at
/// `(side + kind) << 64 | bucket << 32 | index`:
///   kind        pieces    bucket width     block width
///   k (0-27)    that k    2^(k / 7 * 7)    2^k
///   SHALLOW     k 7-13    1                2^7
///   DEEP        k >= 14   1                2^7
///   COUNTER     k >= 14   2^7              2^14
///   COARSE      k >= 21   2^14             2^21
/// In each row a second reads the buckets of its own block that lie after it (ENDS) or before it (STARTS). Every
/// piece in such a bucket covers that second, so the bucket cannot change once the second has passed.
/// A bucket is a list of running totals [sums | id | position], with the last at index 0. A COUNTER bucket has only
/// a total, as its pieces are listed in the 128 DEEP buckets under it.
/// A piece with k >= 14 that starts at once replaces its whole STARTS side with one entry in log k. Log entries are
/// [sums | id | time], with totals that restart every 2^k seconds. Index 0 of a log is [sums | count | time].
///
/// No slot is derived from a hash, and the regions above do not overlap each other or the declared variables.
contract VoteEscrow {
    struct Lock {
        address owner; // zero once withdrawn
        uint80 amount;
        address delegatee;
        uint32 end;
    }

    error ZeroAmount();
    error ZeroDelegatee();
    error BadEnd();
    error NotOwner();
    error NotRunning();
    error StillRunning();
    error NotPast();
    error NoSuchTicket();
    error TransferFailed();

    uint256 private constant MAX_DURATION = 1460 days;
    uint256 private constant ORIGIN = 1000000000;

    uint256 private constant STEP = 0x100000000;
    uint256 private constant MASK32 = 0xffffffff;
    uint256 private constant MASK80 = 0xffffffffffffffffffff;
    uint256 private constant MASK112 = 0xffffffffffffffffffffffffffff;

    uint256 private constant ENDS = 64;
    uint256 private constant STARTS = 128;
    uint256 private constant LOGS = 192;

    uint256 private constant LONG = 14; // the least k that uses counters and logs
    uint256 private constant TOP = 27; // the greatest k: no piece holds two multiples of 2^27
    uint256 private constant SHALLOW = 28;
    uint256 private constant DEEP = 29;
    uint256 private constant COUNTER = 30;
    uint256 private constant COARSE = 31;

    IERC20 private immutable TOKEN;

    uint256 private nextId = 1;
    Lock[2 ** 32] private locks;

    constructor(address token) {
        TOKEN = IERC20(token);
        // Pay for the heads of the logs now, so that no call has to.
        for (uint256 k = LONG; k <= TOP; ++k) {
            _store(_slot(LOGS + k, 0), 1);
        }
    }

    // ---------------------------------------------------------------- Locks

    function lock(uint256 amount, uint256 end, address delegatee) external returns (uint256 id) {
        if (amount == 0) revert ZeroAmount();
        if (delegatee == address(0)) revert ZeroDelegatee();
        if (end <= block.timestamp || end > block.timestamp + MAX_DURATION) revert BadEnd();
        // The supply is below 2^80, so an amount that can be transferred fits in 80 bits.
        if (!TOKEN.transferFrom(msg.sender, address(this), amount)) revert TransferFailed();

        id = nextId++;
        locks[id] = Lock(msg.sender, uint80(amount), delegatee, uint32(end));
        _credit(_tree(delegatee), end, amount);
        _book(block.timestamp, end, _line(amount, end), id);
    }

    function extend(uint256 id, uint256 end) external {
        (Lock storage held, uint256 amount, uint256 oldEnd) = _running(id);
        if (end <= oldEnd || end > block.timestamp + MAX_DURATION) revert BadEnd();

        uint256 tree = _tree(held.delegatee);
        held.end = uint32(end);
        unchecked {
            _credit(tree, oldEnd, 0 - amount);
            _credit(tree, end, amount);
            // The added power is constant until the old end, and decays from there.
            _book(block.timestamp, oldEnd, (amount * (end - oldEnd)) << 80, id);
            _book(oldEnd, end, _line(amount, end), id);
        }
    }

    function delegate(uint256 id, address delegatee) external {
        (Lock storage held, uint256 amount, uint256 end) = _running(id);
        if (delegatee == address(0)) revert ZeroDelegatee();

        address previous = held.delegatee;
        if (previous == delegatee) return;
        held.delegatee = delegatee;
        unchecked {
            _credit(_tree(previous), end, 0 - amount);
        }
        _credit(_tree(delegatee), end, amount);
    }

    function withdraw(uint256 id) external {
        Lock storage held = locks[id];
        if (held.owner != msg.sender) revert NotOwner();
        if (block.timestamp < held.end) revert StillRunning();

        uint256 amount = held.amount;
        delete locks[id];
        if (!TOKEN.transfer(msg.sender, amount)) revert TransferFailed();
    }

    function _running(uint256 id) private view returns (Lock storage held, uint256 amount, uint256 end) {
        held = locks[id];
        address owner = held.owner;
        amount = held.amount;
        end = held.end;
        if (owner != msg.sender) revert NotOwner();
        if (block.timestamp >= end) revert NotRunning();
    }

    // ---------------------------------------------------------------- The past

    function votesAt(address delegatee, uint256 time) external view returns (uint256) {
        if (time >= block.timestamp) revert NotPast();
        unchecked {
            uint256 tree = _tree(delegatee);
            uint256 root = tree + 5 * STEP;
            uint256 word = _load(root);
            if (word == 0) return 0;
            if ((word & MASK32) > time) {
                uint256 index = _search(root, (word >> 32) & MASK32, time);
                if (index == 0) return 0;
                word = _load(root + index);
            }
            return _power(word - (_ended(tree, time) << 64), time);
        }
    }

    function totalAt(uint256 time) external view returns (uint256) {
        if (time >= block.timestamp) revert NotPast();
        (, uint256 rest) = _locate(time, type(uint256).max);
        return type(uint256).max - rest;
    }

    function draw(uint256 time, uint256 ticket) external view returns (uint256 id, uint256 first, uint256 size) {
        if (time >= block.timestamp) revert NotPast();
        (uint256 hit, uint256 rest) = _locate(time, ticket);
        if (hit == 0) revert NoSuchTicket();
        (hit, rest) = _descend(hit, time, rest);

        (uint256 word, uint256 below) = _pick(hit, time, rest);
        id = (word >> 32) & MASK32;
        first = ticket - (rest - below);
        size = _power(word, time) - below;
    }

    // ---------------------------------------------------------------- Votes

    function _tree(address delegatee) private pure returns (uint256) {
        return (uint256(1) << 255) | (uint256(uint160(delegatee)) << 64);
    }

    /// @dev Adds `amount`, which may be negative in two's complement, to a delegatee's tree and checkpoints.
    function _credit(uint256 tree, uint256 end, uint256 amount) private {
        assembly {
            let index := div(sub(end, ORIGIN), 3)
            let node := add(tree, index)
            sstore(node, add(sload(node), shl(mul(80, mod(sub(end, ORIGIN), 3)), amount)))

            let delta := shl(64, mul(amount, add(shl(80, end), 1)))
            let root := add(tree, mul(5, STEP))
            for { tree := add(tree, STEP) } lt(tree, root) { tree := add(tree, STEP) } {
                index := shr(6, index)
                node := add(tree, index)
                // The low bit keeps a node that is in use from wrapping to zero, which would make it dear to write.
                sstore(node, or(add(sload(node), delta), 1))
            }

            let head := sload(root)
            let last := and(head, MASK32)
            if and(gt(last, 0), lt(last, timestamp())) {
                sstore(add(root, add(and(shr(32, head), MASK32), 1)), head)
                head := add(head, STEP)
            }
            sstore(root, add(add(sub(head, last), timestamp()), delta))
        }
    }

    /// @dev The sums of a delegatee's locks that ended at or before `time`. Each level is read from its nearer side.
    function _ended(uint256 tree, uint256 time) private view returns (uint256 sums) {
        unchecked {
            uint256 cut = time + 1 - ORIGIN;
            uint256 index = cut / 3;

            for (uint256 i; i < cut % 3; ++i) {
                uint256 amount = (_load(tree + index) >> (80 * i)) & MASK80;
                sums += _line(amount, ORIGIN + 3 * index + i);
            }

            for (uint256 level; level < 5; ++level) {
                uint256 left = index - (index % 64);
                if (index - left <= 32) {
                    sums += _sum(tree, level, left, index);
                } else {
                    sums += _load(tree + (level + 1) * STEP + (index >> 6)) >> 64;
                    sums -= _sum(tree, level, index, left + 64);
                }
                index >>= 6;
            }
        }
    }

    /// @dev The sums of the nodes from `low` up to, but not including, `high` on one level of a tree.
    function _sum(uint256 tree, uint256 level, uint256 low, uint256 high) private view returns (uint256 sums) {
        assembly {
            tree := add(tree, mul(level, STEP))
            let node := add(tree, low)
            high := add(tree, high)
            switch level
            case 0 {
                let unit := add(shl(80, add(ORIGIN, mul(3, low))), 1)
                for {} lt(node, high) { node := add(node, 1) } {
                    let word := sload(node)
                    let third := shr(160, word)
                    let later := add(and(shr(80, word), MASK80), third)
                    word := mul(add(and(word, MASK80), later), unit)
                    sums := add(add(word, shl(80, add(later, third))), sums)
                    unit := add(unit, shl(80, 3))
                }
            }
            default {
                for {} lt(node, high) { node := add(node, 1) } { sums := add(sums, shr(64, sload(node))) }
            }
        }
    }

    // ---------------------------------------------------------------- Tickets: writing

    /// @dev Files a piece of lock `id` that counts from `start` up to, but not including, `end`.
    function _book(uint256 start, uint256 end, uint256 sums, uint256 id) private {
        unchecked {
            uint256 k = _splitBit((start - 1) ^ end);
            uint256 mid = (end >> k) << k;
            uint256 shift = (k / 7) * 7;

            if ((end >> shift) != (mid >> shift)) _append(_slot(ENDS + k, end >> shift), sums, id);
            _bookDigits(ENDS, end, shift, sums, id);

            if (k < LONG) {
                // A short piece has gas to spare. It pays for the counter that an extension from `end` may need.
                uint256 counter = _slot(ENDS + COUNTER, end >> 7);
                if (_load(counter) == 0) _store(counter, 1);
            } else if (start == block.timestamp) {
                if (start != mid) _appendLog(k, sums, id);
                return;
            }

            uint256 lo = start - 1;
            if ((lo >> shift) != ((mid - 1) >> shift)) _append(_slot(STARTS + k, lo >> shift), sums, id);
            _bookDigits(STARTS, lo, shift, sums, id);
        }
    }

    /// @dev Files one side of a piece under the digits of `edge` below bit `shift`.
    function _bookDigits(uint256 side, uint256 edge, uint256 shift, uint256 sums, uint256 id) private {
        unchecked {
            if (shift == 0) return;
            if (shift == 7) {
                _append(_slot(side + SHALLOW, edge), sums, id);
                return;
            }
            _append(_slot(side + DEEP, edge), sums, id);
            uint256 counter = _slot(side + COUNTER, edge >> 7);
            _store(counter, (_load(counter) + (sums << 64)) | 1);
            if (shift == 21) _append(_slot(side + COARSE, edge >> 14), sums, id);
        }
    }

    function _append(uint256 list, uint256 sums, uint256 id) private {
        assembly {
            let head := sload(list)
            let count := and(head, MASK32)
            if count { sstore(add(list, count), head) }
            sstore(list, or(shl(64, add(shr(64, head), sums)), or(shl(32, id), add(count, 1))))
        }
    }

    function _appendLog(uint256 k, uint256 sums, uint256 id) private {
        unchecked {
            uint256 list = _slot(LOGS + k, 0);
            uint256 head = _load(list);
            uint256 count = ((head >> 32) & MASK32) + 1;
            if (((head & MASK32) >> k) == (block.timestamp >> k)) sums += head >> 64;
            uint256 word = (sums << 64) | block.timestamp;
            _store(list, word | (count << 32));
            _store(list + count, word | (id << 32));
        }
    }

    /// @dev The highest set bit of `diff`, but at most TOP.
    function _splitBit(uint256 diff) private pure returns (uint256 k) {
        if ((diff >> TOP) != 0) return TOP;
        assembly {
            k := shl(4, gt(diff, 0xffff))
            k := or(k, shl(3, gt(shr(k, diff), 0xff)))
            k := or(k, shl(2, gt(shr(k, diff), 0xf)))
            k := or(k, shl(1, gt(shr(k, diff), 3)))
            k := or(k, gt(shr(k, diff), 1))
        }
    }

    // ---------------------------------------------------------------- Tickets: reading

    /// @dev Walks the buckets and logs of a second in a fixed order. Returns the slot of the one that holds `ticket`,
    /// or zero if none does, and `ticket` less the tickets that were passed.
    function _locate(uint256 time, uint256 ticket) private view returns (uint256 hit, uint256 rest) {
        rest = ticket;
        for (uint256 kind; kind <= COARSE; ++kind) {
            // Below TOP, bit k of the second tells on which side of `mid` it lies.
            bool upper = ((time >> kind) & 1) == 1;
            if (kind >= TOP || upper) {
                (hit, rest) = _scanRow(ENDS + kind, time, rest);
                if (hit != 0) break;
            }
            if (kind >= TOP || !upper) {
                (hit, rest) = _scanRow(STARTS + kind, time, rest);
                if (hit != 0) break;
                if (kind >= LONG && kind <= TOP) {
                    (hit, rest) = _scanLog(kind, time, rest);
                    if (hit != 0) break;
                }
            }
        }
    }

    function _scanRow(uint256 row, uint256 time, uint256 rest) private view returns (uint256, uint256) {
        (uint256 low, uint256 high) = _range(row, time);
        return _scan(low, high, time, rest);
    }

    /// @dev The slots of the buckets of a row that count at `time`: from `low` up to, but not including, `high`.
    function _range(uint256 row, uint256 time) private pure returns (uint256 low, uint256 high) {
        unchecked {
            uint256 kind = row % 64;
            uint256 shift; // a bucket has 2^shift seconds
            uint256 bits = 7; // a block has 2^bits buckets
            if (kind <= TOP) {
                bits = kind % 7;
                shift = kind - bits;
            } else if (kind == COUNTER) {
                shift = 7;
            } else if (kind == COARSE) {
                shift = 14;
            }

            uint256 here = time >> shift;
            if (row < STARTS) {
                low = _slot(row, here + 1);
                high = _slot(row, ((here >> bits) + 1) << bits);
            } else {
                low = _slot(row, (here >> bits) << bits);
                high = _slot(row, here);
            }
        }
    }

    function _scan(uint256 low, uint256 high, uint256 time, uint256 ticket)
        private
        view
        returns (uint256 hit, uint256 rest)
    {
        assembly {
            rest := ticket
            for {} lt(low, high) { low := add(low, STEP) } {
                let word := sload(low)
                let power := and(sub(shr(144, word), mul(and(shr(64, word), MASK80), time)), MASK112)
                if lt(rest, power) {
                    hit := low
                    break
                }
                rest := sub(rest, power)
            }
        }
    }

    /// @dev A hit in a log is the slot of its last entry at `time`.
    function _scanLog(uint256 k, uint256 time, uint256 rest) private view returns (uint256, uint256) {
        uint256 list = _slot(LOGS + k, 0);
        uint256 index = (_load(list) >> 32) & MASK32;
        index = _search(list, index, time);
        if (index == 0) return (0, rest);

        uint256 word = _load(list + index);
        if (((word & MASK32) >> k) != (time >> k)) return (0, rest);

        uint256 power = _power(word, time);
        if (rest < power) return (list + index, rest);
        return (0, rest - power);
    }

    /// @dev Turns a hit on a counter into a hit on one of the lists under it. Other hits stay as they are.
    function _descend(uint256 hit, uint256 time, uint256 rest) private view returns (uint256, uint256) {
        uint256 row = hit >> 64;
        if (row != ENDS + COUNTER && row != STARTS + COUNTER) return (hit, rest);
        uint256 low = _slot(row - COUNTER + DEEP, ((hit >> 32) & MASK32) << 7);
        return _scan(low, low + 128 * STEP, time, rest);
    }

    /// @dev Finds the first entry of a list whose running total exceeds `rest`, and the running total before it.
    function _pick(uint256 hit, uint256 time, uint256 rest) private view returns (uint256 word, uint256 below) {
        word = _load(hit);
        uint256 high = word & MASK32;
        uint256 since; // log entries from before this second belong to earlier blocks
        if ((hit >> 64) >= LOGS) {
            uint256 k = (hit >> 64) - LOGS;
            since = (time >> k) << k;
            high = hit & MASK32;
            hit -= high;
        }

        uint256 low;
        while (high - low > 1) {
            uint256 middle = (low + high) / 2;
            uint256 entry = _load(hit + middle);
            uint256 power;
            if ((entry & MASK32) >= since) power = _power(entry, time);
            if (power > rest) {
                high = middle;
                word = entry;
            } else {
                low = middle;
                below = power;
            }
        }
    }

    // ---------------------------------------------------------------- Shared

    /// @dev The last of the entries 1 to `count` of a log or of checkpoints that is not later than `time`, or zero.
    function _search(uint256 list, uint256 count, uint256 time) private view returns (uint256 index) {
        assembly {
            for {} lt(index, count) {} {
                let middle := shr(1, add(add(index, count), 1))
                switch gt(and(sload(add(list, middle)), MASK32), time)
                case 0 { index := middle }
                default { count := sub(middle, 1) }
            }
        }
    }

    /// @dev The sums of the line `amount * (end - time)`.
    function _line(uint256 amount, uint256 end) private pure returns (uint256) {
        unchecked {
            return amount * ((end << 80) + 1);
        }
    }

    /// @dev The value at `time` of the sums at the top of `word`.
    function _power(uint256 word, uint256 time) private pure returns (uint256) {
        unchecked {
            return ((word >> 144) - ((word >> 64) & MASK80) * time) & MASK112;
        }
    }

    function _slot(uint256 row, uint256 bucket) private pure returns (uint256) {
        unchecked {
            return (row << 64) + (bucket << 32);
        }
    }

    function _load(uint256 key) private view returns (uint256 word) {
        assembly {
            word := sload(key)
        }
    }

    function _store(uint256 key, uint256 word) private {
        assembly {
            sstore(key, word)
        }
    }
}
