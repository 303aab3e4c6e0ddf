// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

/// @notice A savings lottery with 10,000 seats and one draw a day.
/// @dev Each group of 100 seats has a Poisson stream of arrivals, derived from `random` alone. Each arrival goes to
/// a uniformly chosen seat of the group, so the seats' first arrival times are independent exponentials. The winner
/// is the seat with the lowest (time / weight, seat number). Group totals only limit how far each stream has to be
/// followed: they never affect the result.
contract PrizeDraw {
    uint256 private constant SEATS = 10000;
    uint256 private constant GROUPS = 100;
    uint256 private constant GROUP_SIZE = 100;
    uint256 private constant DAY = 86400;
    uint256 private constant MAX_BALANCE = type(uint96).max;

    // Fixed point with 64 fractional bits.
    uint256 private constant ONE = 0x10000000000000000;
    uint256 private constant LN2 = 0xB17217F7D1CF79AB;

    /// @dev Exact accounts of a seat or a group. Weights stay below 2^120.
    struct Ledger {
        uint128 previous; // weight for the day before `day`
        uint128 current; // weight for `day`, if the balance does not change again
        uint128 held; // balance
        uint16 day; // day of the last change
    }

    IERC20 public immutable token;
    address public immutable oracle;
    uint256 private immutable deployedAt;

    /// @dev Seat `s` has index `s`, and group `g` has index `SEATS + g`.
    Ledger[SEATS + GROUPS] private ledgers;

    /// @dev One-slot copies of the ledgers, for `pick`. From the low bits up: three 80-bit floats (the weights for
    /// the day before the last change, for that day, and for any later day), then the 16-bit day of that change.
    uint256[SEATS + GROUPS] private summaries;

    address[SEATS] private owners;

    /// @dev The day during which the last draw was held. None can be held during day 0.
    uint256 private lastDrawDay;

    event Deposited(uint256 indexed seat, address indexed owner, uint256 amount);
    event Withdrawn(uint256 indexed seat, address indexed owner, uint256 amount);
    event Drawn(uint256 indexed day, uint256 indexed seat, uint256 random, uint256 prize);

    error NoSuchSeat();
    error NotOwner();
    error NotOracle();
    error InvalidAmount();
    error NoYesterday();
    error NoWeight();
    error AlreadyDrawn();
    error TransferFailed();

    constructor(address token_, address oracle_) {
        token = IERC20(token_);
        oracle = oracle_;
        deployedAt = block.timestamp;
    }

    function deposit(uint256 seat, uint256 amount) external {
        if (seat >= SEATS) revert NoSuchSeat();
        if (amount == 0 || amount > MAX_BALANCE - ledgers[seat].held) revert InvalidAmount();

        address owner = owners[seat];
        if (owner == address(0)) owners[seat] = msg.sender;
        else if (owner != msg.sender) revert NotOwner();

        _update(seat, amount, true);
        _update(SEATS + seat / GROUP_SIZE, amount, true);
        emit Deposited(seat, msg.sender, amount);

        if (!token.transferFrom(msg.sender, address(this), amount)) revert TransferFailed();
    }

    function withdraw(uint256 seat, uint256 amount) external {
        if (seat >= SEATS) revert NoSuchSeat();
        if (owners[seat] != msg.sender) revert NotOwner();
        if (amount == 0 || amount > ledgers[seat].held) revert InvalidAmount();

        _update(seat, amount, false);
        _update(SEATS + seat / GROUP_SIZE, amount, false);
        emit Withdrawn(seat, msg.sender, amount);

        if (!token.transfer(msg.sender, amount)) revert TransferFailed();
    }

    function draw(uint256 random, uint256 prize) external returns (uint256 seat) {
        if (msg.sender != oracle) revert NotOracle();
        uint256 today = _todayAfterFirst();
        if (lastDrawDay == today) revert AlreadyDrawn();
        lastDrawDay = today;

        seat = _pick(random, today);
        emit Drawn(today - 1, seat, random, prize);

        if (prize != 0 && !token.transferFrom(msg.sender, owners[seat], prize)) revert TransferFailed();
    }

    function ownerOf(uint256 seat) external view returns (address) {
        return owners[seat];
    }

    function balanceOf(uint256 seat) external view returns (uint256) {
        if (seat >= SEATS) revert NoSuchSeat();
        return ledgers[seat].held;
    }

    function weightOf(uint256 seat) external view returns (uint256) {
        if (seat >= SEATS) revert NoSuchSeat();
        (uint256 previous,) = _weights(ledgers[seat], _todayAfterFirst());
        return previous;
    }

    function pick(uint256 random) external view returns (uint256 seat) {
        return _pick(random, _todayAfterFirst());
    }

    /// @dev Today's number, counted from 0. Reverts during the first day.
    function _todayAfterFirst() private view returns (uint256 today) {
        today = (block.timestamp - deployedAt) / DAY;
        if (today == 0) revert NoYesterday();
    }

    /// @dev A ledger's weight for yesterday, and its weight for today if the balance does not change again.
    function _weights(Ledger storage ledger, uint256 today) private view returns (uint256, uint256) {
        uint256 age = today - ledger.day;
        if (age == 0) return (ledger.previous, ledger.current);
        uint256 fullDay = uint256(ledger.held) * DAY;
        if (age == 1) return (ledger.current, fullDay);
        return (fullDay, fullDay);
    }

    /// @dev Changes the balance of a seat or a group, and rewrites its summary.
    function _update(uint256 index, uint256 amount, bool adding) private {
        Ledger storage ledger = ledgers[index];
        uint256 today = (block.timestamp - deployedAt) / DAY;
        (uint256 previous, uint256 current) = _weights(ledger, today);
        uint256 held = ledger.held;

        {
            uint256 secondsLeft = DAY - ((block.timestamp - deployedAt) % DAY);
            if (adding) {
                held += amount;
                current += amount * secondsLeft;
            } else {
                held -= amount;
                current -= amount * secondsLeft;
            }
        }

        ledger.previous = uint128(previous);
        ledger.current = uint128(current);
        ledger.held = uint128(held);
        ledger.day = uint16(today);

        uint256 summary = _toFloat(previous);
        summary |= _toFloat(current) << 80;
        summary |= _toFloat(held * DAY) << 160;
        summaries[index] = summary | (today << 240);
    }

    /// @dev Rounds down to a 72-bit mantissa above an 8-bit shift, with a relative error below 2^-64. Rounding is
    /// monotonic and keeps nonzero values nonzero, so a group's rounded weight is at least that of any seat in it.
    function _toFloat(uint256 value) private pure returns (uint256) {
        uint256 shift;
        while ((value >> 72) != 0) {
            value >>= 8;
            shift += 8;
        }
        return (value << 8) | shift;
    }

    function _pick(uint256 random, uint256 today) private view returns (uint256) {
        uint256 best = _lowestKey(random, today);
        if (best == type(uint256).max) revert NoWeight();
        return best & 0x3fff;
    }

    /// @dev The lowest key of any arrival, or 2^256 - 1 if all weights are zero. An arrival's key is
    /// ((time << 128) / seat's weight) << 14 | seat.
    ///
    /// Each group with weight has a five-word record in scratch memory:
    ///   0x00  a lower bound on the keys of its pending arrival and of all later ones
    ///   0x20  the group's weight
    ///   0x40  the time of the pending arrival
    ///   0x60  the hash of the pending arrival (bits 0-62 and 128-255 set its gap, and bits 64-127 its seat)
    ///   0x80  the group's first seat
    function _lowestKey(uint256 random, uint256 today) private view returns (uint256 best) {
        assembly ("memory-safe") {
            // Yesterday's rounded weight of a seat or a group.
            function roundedWeight(idx, dayNow) -> rounded {
                let word := sload(add(summaries.slot, idx))
                let field := sub(dayNow, shr(240, word))
                if gt(field, 2) { field := 2 }
                word := shr(mul(field, 80), word)
                rounded := shl(and(word, 0xff), and(shr(8, word), 0xffffffffffffffffff))
            }

            // An exponential variate with mean ONE: -ln(u) for a uniform u = (1 - d) / 2^k, where d is uniform in
            // [0, 1/2) and k is geometric. -ln(1 - d) = 2 atanh(z) with z = d / (2 - d) < 1/3, and ten terms of the
            // series leave a relative error below 2e-11.
            function exponential(bits) -> gap {
                let z := and(bits, 0x7fffffffffffffff)
                z := div(shl(64, z), sub(shl(1, ONE), z))
                let zz := shr(64, mul(z, z))
                let acc := add(div(ONE, 17), shr(64, mul(zz, div(ONE, 19))))
                acc := add(div(ONE, 15), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 13), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 11), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 9), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 7), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 5), shr(64, mul(zz, acc)))
                acc := add(div(ONE, 3), shr(64, mul(zz, acc)))
                acc := add(ONE, shr(64, mul(zz, acc)))
                gap := add(1, shr(63, mul(z, acc)))
                for { let coins := shr(128, bits) } and(coins, 1) { coins := shr(1, coins) } {
                    gap := add(gap, LN2)
                }
            }

            // Moves a group on to its next arrival.
            function advance(rec) {
                let digest := keccak256(add(rec, 0x60), 0x20)
                mstore(add(rec, 0x60), digest)
                let arrival := add(exponential(digest), mload(add(rec, 0x40)))
                mstore(add(rec, 0x40), arrival)
                mstore(rec, shl(14, div(shl(128, arrival), mload(add(rec, 0x20)))))
            }

            // The key of a group's pending arrival, or 2^256 - 1 if its seat has no weight.
            function pendingKey(entry, dayNum) -> result {
                let seatNo := mod(and(shr(64, mload(add(entry, 0x60))), 0xffffffffffffffff), GROUP_SIZE)
                seatNo := add(seatNo, mload(add(entry, 0x80)))
                let seatWeight := roundedWeight(seatNo, dayNum)
                result := not(0)
                if seatWeight {
                    result := or(shl(14, div(shl(128, mload(add(entry, 0x40))), seatWeight)), seatNo)
                }
            }

            best := not(0)
            let recordsEnd := mload(0x40)
            let total := 0

            mstore(0x00, random)
            for { let g := 0 } lt(g, GROUPS) { g := add(g, 1) } {
                let groupWeight := roundedWeight(add(SEATS, g), today)
                if groupWeight {
                    total := add(total, groupWeight)
                    mstore(0x20, g)
                    mstore(add(recordsEnd, 0x20), groupWeight)
                    mstore(add(recordsEnd, 0x40), 0)
                    mstore(add(recordsEnd, 0x60), keccak256(0x00, 0x40))
                    mstore(add(recordsEnd, 0x80), mul(g, GROUP_SIZE))
                    advance(recordsEnd)
                    recordsEnd := add(recordsEnd, 0xa0)
                }
            }

            // Follow all streams together up to a rising horizon, about 25 arrivals a round (206 = 64 + 128 + 14).
            // After a round, no unseen key is below the horizon, so the search ends when it reaches the best key.
            if total {
                let stride := div(shl(206, 25), total)
                for { let horizon := 0 } lt(horizon, best) {} {
                    horizon := add(horizon, stride)
                    if gt(horizon, best) { horizon := best }

                    for { let cursor := mload(0x40) } lt(cursor, recordsEnd) { cursor := add(cursor, 0xa0) } {
                        for {} lt(mload(cursor), horizon) {} {
                            let candidate := pendingKey(cursor, today)
                            if lt(candidate, best) {
                                best := candidate
                                if lt(candidate, horizon) { horizon := candidate }
                            }
                            advance(cursor)
                        }
                    }
                }
            }
        }
    }
}
