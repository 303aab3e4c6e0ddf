// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the source in blind/1.md, with nothing mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {Wide, WideMath} from "src/WideMath.sol";

// Liquidations cut time into periods. Deposits that wait for the same full hour form a batch.
//
//   P = product * 2^-(335 + exponent)  what liquidations have left of one unit of deposit
//   S = sum of P * payment / active    collateral earned per share (a share is deposit / P)
//   index                              reward per unit of deposit in the current period
//   G = sum of P * index               reward earned per share in the closed periods
//
// P shrinks without bound, so S and G are numbers of unbounded length, kept as 160-bit digits.
// Each digit has a slot of its own, with room for all its carries. A unit of deposit can never
// earn more than 2^128 units, so a deposit needs only a 320-bit window of S and G, placed by
// the exponent of its period. Emptying the pool moves the exponent past all existing windows.
//
// Fractional bits: deposits and index 192, windows 190, earnings 64, stream rate 62.
// Earnings are kept modulo 2^256, and only their final sum is read, as a signed number.
// Slots are kept non-zero by their lowest or highest bit, so that overwriting them is cheap.
contract StabilityPool {
    using WideMath for Wide;

    error Unauthorized();
    error InvalidAmount();
    error InvalidDuration();
    error TransferFailed();

    struct Account {
        uint256 head; // waiting (128) | active.hi (64) | batch (32) | period (32)
        uint256 activeLo;
        uint256 collateral; // Offsets to the earnings since the start of the period. Always odd.
        uint256 reward;
    }

    // The moment at which a batch became active.
    struct Batch {
        uint256 head; // period (32) | index.hi (64)
        uint256 indexLo;
    }

    // The start of a period, written by the liquidation that closes it.
    struct Record {
        uint256 head; // exponent (48) | inverse.hi (80) | S window.hi (64) | G window.hi (64)
        uint256 inverseLo;
        uint256 collateralLo;
        uint256 rewardLo;
    }

    // The pool at the current timestamp. Memory only.
    struct Pool {
        uint256 active;
        uint256 waiting;
        uint256 rate;
        uint256 left; // Seconds that the stream still has to run.
        uint256 period;
        uint256 batch;
        uint256 exponent;
        Wide product; // In [2^335, 2^336).
        Wide index;
        bool rolled; // Whether a batch became active since the pool was last saved.
        Wide rolledIndex;
    }

    // An account at the current timestamp. Memory only.
    struct Position {
        uint256 waiting;
        Wide active;
        uint256 collateral;
        uint256 reward;
    }

    uint256 private constant MAX = type(uint128).max;
    uint256 private constant MARK = 1 << 255;
    uint256 private constant EVEN = type(uint256).max - 1;
    uint256 private constant ONE_HI = 1 << 79; // The high word of 2^335.
    uint256 private constant DIGIT = 160;

    // Which earnings to compute.
    uint256 private constant NEITHER = 0;
    uint256 private constant COLLATERAL = 1;
    uint256 private constant REWARD = 2;
    uint256 private constant BOTH = 3;

    IERC20 private immutable _stable;
    IERC20 private immutable _collateral;
    IERC20 private immutable _reward;
    address private immutable _liquidator;
    address private immutable _funder;

    uint256 private _totals; // waiting (128) | active (128)
    uint256 private _stream; // mark (1) | rate (190) | left (25) | time of the last save (40)
    uint256 private _head; // exponent (48) | product.hi (80) | index.hi (64) | batch (32) | period (32)
    uint256 private _productLo;
    uint256 private _indexLo;
    uint256 private _fundedPlusOne;

    mapping(address => Account) private _accounts;
    mapping(uint256 => Batch) private _batches;
    mapping(uint256 => Record) private _records;
    mapping(uint256 => uint256) private _collateralDigits; // Digit j weighs 2^-(160 j + 190).
    mapping(uint256 => uint256) private _rewardDigits;

    constructor(address stable, address collateral, address reward, address liquidator, address funder) {
        _stable = IERC20(stable);
        _collateral = IERC20(collateral);
        _reward = IERC20(reward);
        _liquidator = liquidator;
        _funder = funder;

        _stream = MARK;
        _head = ((3 * DIGIT) << 208) | (ONE_HI << 128) | 1;
        _productLo = 1;
        _indexLo = 1;
        _fundedPlusOne = 1;
    }

    // ---------------------------------------------------------------- Calls

    function deposit(uint256 amount) external {
        Pool memory s = _sync();
        if (amount == 0 || amount > MAX - s.active - s.waiting) revert InvalidAmount();
        Position memory x = _position(s, msg.sender, BOTH);
        if (s.waiting == 0) {
            // Pay for the batch's slots now: any call may be the one that has to fill them.
            Batch storage b = _batches[s.batch];
            b.head = 1;
            b.indexLo = 1;
        }
        x.waiting += amount;
        s.waiting += amount;
        _saveAccount(s, x);
        _savePool(s);
        _pull(_stable, amount);
    }

    function withdraw(uint256 amount) external {
        Pool memory s = _sync();
        Position memory x = _position(s, msg.sender, BOTH);
        uint256 whole = _whole(x.active);
        unchecked {
            if (amount == 0 || amount > x.waiting + whole) revert InvalidAmount();
            uint256 fromWaiting = amount < x.waiting ? amount : x.waiting;
            x.waiting -= fromWaiting;
            s.waiting -= fromWaiting;
            whole -= amount - fromWaiting;
            s.active -= amount - fromWaiting;
        }
        x.active.hi = whole >> 64;
        x.active.lo = (whole << 192) | uint256(uint192(x.active.lo));
        _saveAccount(s, x);
        _savePool(s);
        _push(_stable, amount);
    }

    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid) {
        Position memory x = _position(_load(), msg.sender, BOTH);
        collateralPaid = _units(x.collateral);
        rewardPaid = _units(x.reward);
        Account storage a = _accounts[msg.sender];
        unchecked {
            if (collateralPaid != 0) a.collateral -= collateralPaid << 64;
            if (rewardPaid != 0) a.reward -= rewardPaid << 64;
        }
        _push(_collateral, collateralPaid);
        _push(_reward, rewardPaid);
    }

    function liquidate(uint256 debt, uint256 payment) external {
        if (msg.sender != _liquidator) revert Unauthorized();
        Pool memory s = _sync();
        if (debt == 0 || debt > s.active || payment > MAX) revert InvalidAmount();
        _closePeriod(s, payment);
        _shrink(s, debt);
        _productLo = s.product.lo | 1;
        _savePool(s);
        _pull(_collateral, payment);
        _push(_stable, debt);
    }

    function fund(uint256 amount, uint256 duration) external {
        if (msg.sender != _funder) revert Unauthorized();
        if (duration == 0 || duration > 365 days) revert InvalidDuration();
        uint256 fundedPlusOne = _fundedPlusOne;
        if (amount == 0 || amount > MAX + 1 - fundedPlusOne) revert InvalidAmount();
        _fundedPlusOne = fundedPlusOne + amount;
        Pool memory s = _sync();
        s.rate = (s.rate * s.left + (amount << 62)) / duration;
        s.left = duration;
        _savePool(s);
        _pull(_reward, amount);
    }

    // ---------------------------------------------------------------- Views

    function waitingOf(address who) external view returns (uint256) {
        uint256 head = _accounts[who].head;
        return uint32(head >> 32) == _load().batch ? head >> 128 : 0;
    }

    function activeOf(address who) external view returns (uint256) {
        return _whole(_position(_load(), who, NEITHER).active);
    }

    function collateralOf(address who) external view returns (uint256) {
        return _units(_position(_load(), who, COLLATERAL).collateral);
    }

    function rewardOf(address who) external view returns (uint256) {
        return _units(_position(_load(), who, REWARD).reward);
    }

    function totalActive() external view returns (uint256) {
        return _load().active;
    }

    // ---------------------------------------------------------------- The pool

    // Reads the pool and brings it up to the current timestamp, in memory.
    function _load() private view returns (Pool memory s) {
        uint256 word = _totals;
        s.active = uint128(word);
        s.waiting = word >> 128;

        word = _head;
        s.period = uint32(word);
        s.batch = uint32(word >> 32);
        s.index.hi = uint64(word >> 64);
        s.index.lo = _indexLo & EVEN;
        s.product.hi = uint80(word >> 128);
        s.product.lo = _productLo & EVEN;
        s.exponent = word >> 208;

        word = _stream;
        s.rate = (word << 1) >> 66;
        s.left = (word >> 40) & 0x1ffffff;
        uint256 since = uint40(word);

        unchecked {
            if (s.waiting != 0) {
                uint256 activation = (since / 3600 + 1) * 3600;
                if (activation <= block.timestamp) {
                    _release(s, activation - since);
                    since = activation;
                    s.active += s.waiting;
                    s.waiting = 0;
                    s.batch++;
                    s.rolled = true;
                    s.rolledIndex = s.index;
                }
            }
            _release(s, block.timestamp - since);
        }
    }

    // Runs the stream. Replaces s.index instead of changing it, as s.rolledIndex may point to it.
    function _release(Pool memory s, uint256 elapsed) private pure {
        if (elapsed > s.left) elapsed = s.left;
        if (elapsed == 0 || s.active == 0) return;
        unchecked {
            s.left -= elapsed;
            uint256 released = s.rate * elapsed;
            Wide memory step = Wide(released >> 126, released << 130).div(s.active);
            step.lo &= EVEN;
            s.index = s.index.add(step);
        }
    }

    // Like _load, and records the batch that became active, if any. _savePool must follow.
    function _sync() private returns (Pool memory) {
        Pool memory s = _load();
        if (s.rolled) {
            Batch storage b = _batches[s.batch - 1];
            b.head = (s.period << 64) | s.rolledIndex.hi;
            b.indexLo = s.rolledIndex.lo | 1;
        }
        return s;
    }

    function _savePool(Pool memory s) private {
        _totals = (s.waiting << 128) | s.active;
        _stream = MARK | (s.rate << 65) | (s.left << 40) | block.timestamp;
        _head = (s.exponent << 208) | (s.product.hi << 128) | (s.index.hi << 64) | (s.batch << 32) | s.period;
        _indexLo = s.index.lo | 1;
    }

    // Records how the period began, then adds the payment to S and the period's reward to G.
    function _closePeriod(Pool memory s, uint256 payment) private {
        {
            Wide memory inverse = _inverse(s.product);
            Wide memory c = _window(_collateralDigits, s.exponent);
            Wide memory g = _window(_rewardDigits, s.exponent);
            Record storage r = _records[s.period];
            r.head = (s.exponent << 208) | (inverse.hi << 128) | (c.hi << 64) | g.hi;
            // All three are zero after the pool was emptied, which pays for the six new digits.
            if (inverse.lo != 0) r.inverseLo = inverse.lo;
            if (c.lo != 0) r.collateralLo = c.lo;
            if (g.lo != 0) r.rewardLo = g.lo;
        }
        Wide memory step = s.product.mul(payment).div(s.active).shr(145);
        _accumulate(_collateralDigits, s.exponent, step);
        step = _mulShr(s.index, s.product, 337);
        _accumulate(_rewardDigits, s.exponent, step);
        s.index = Wide(0, 0);
        s.period++;
    }

    // Takes the debt out of the active deposits.
    function _shrink(Pool memory s, uint256 debt) private pure {
        unchecked {
            uint256 rest = s.active - debt;
            if (rest == 0) {
                (uint256 j,) = _locate(s.exponent);
                s.exponent = (j + 3) * DIGIT;
                s.product = Wide(ONE_HI, 0);
            } else {
                // (rest << bits) / active lies in (1, 2].
                uint256 bits = _log2(s.active / rest) + 1;
                Wide memory p = s.product.mul(rest << bits).div(s.active);
                if ((p.hi >> 80) != 0) {
                    p = p.shr(1);
                    bits--;
                }
                s.product = p;
                s.exponent += bits;
            }
            s.active = rest;
        }
    }

    // ---------------------------------------------------------------- Accounts

    function _position(Pool memory s, address who, uint256 want) private view returns (Position memory x) {
        uint256 head;
        {
            Account storage a = _accounts[who];
            head = a.head;
            if (head == 0) return x;
            if ((want & COLLATERAL) != 0) x.collateral = a.collateral;
            if ((want & REWARD) != 0) x.reward = a.reward;
            Wide memory amount = Wide(uint64(head >> 64), a.activeLo & EVEN);
            _carry(s, x, amount, uint32(head), want);
        }
        x.waiting = head >> 128;
        if (x.waiting != 0 && uint32(head >> 32) != s.batch) _activate(s, x, uint32(head >> 32), want);
        if ((want & REWARD) != 0) {
            uint256 current = _mulShr(x.active, s.index, 320).lo;
            unchecked {
                x.reward += current;
            }
        }
    }

    // Turns the waiting deposit into an active one, as of the moment its batch became active.
    function _activate(Pool memory s, Position memory x, uint256 batch, uint256 want) private view {
        unchecked {
            Wide memory amount = Wide(x.waiting >> 64, x.waiting << 192);
            x.waiting = 0;
            uint256 period = s.period;
            Wide memory index = s.rolledIndex;
            if (!s.rolled || batch + 1 != s.batch) {
                Batch storage b = _batches[batch];
                uint256 head = b.head;
                period = head >> 64;
                if ((want & REWARD) != 0) index = Wide(uint64(head), b.indexLo & EVEN);
            }
            // The deposit has no part in what its period released before that moment.
            if ((want & REWARD) != 0) x.reward -= _mulShr(amount, index, 320).lo + 1;
            _carry(s, x, amount, period, want);
        }
    }

    // Adds to x what `amount`, held from the start of `period`, is and has earned by the start
    // of the current period.
    function _carry(Pool memory s, Position memory x, Wide memory amount, uint256 period, uint256 want)
        private
        view
    {
        if ((amount.hi | amount.lo) == 0) return;
        if (period != s.period) {
            Record storage r = _records[period];
            uint256 head = r.head;
            Wide memory w = Wide(uint80(head >> 128), r.inverseLo);
            amount = _mulShr(amount, w, 335);
            unchecked {
                if ((want & COLLATERAL) != 0) {
                    w = _window(_collateralDigits, head >> 208);
                    x.collateral += _gain(amount, w, uint64(head >> 64), r.collateralLo);
                }
                if ((want & REWARD) != 0) {
                    w = _window(_rewardDigits, head >> 208);
                    x.reward += _gain(amount, w, uint64(head), r.rewardLo);
                }
                uint256 bits = 335 + s.exponent - (head >> 208);
                amount = _mulShr(amount, s.product, bits);
            }
        }
        x.active = x.active.add(amount);
    }

    // What the shares earned while a window grew from (hi, lo) to w. Overwrites w.
    function _gain(Wide memory shares, Wide memory w, uint256 hi, uint256 lo) private pure returns (uint256) {
        unchecked {
            if (w.lo < lo) hi++;
            w.hi = uint64(w.hi - hi);
            w.lo -= lo;
            // A difference of two floors can be one too high, which is worth less than 4 here.
            return _mulShr(shares, w, 318).lo - 4;
        }
    }

    // Stores the caller's position, as if held from the start of the current period.
    function _saveAccount(Pool memory s, Position memory x) private {
        x.active.lo &= EVEN;
        uint256 unearned = _mulShr(x.active, s.index, 320).lo;
        Account storage a = _accounts[msg.sender];
        a.head = (x.waiting << 128) | (x.active.hi << 64) | (s.batch << 32) | s.period;
        a.activeLo = x.active.lo | 1;
        unchecked {
            // (v - 1) | 1 rounds v down to an odd number. One more is taken to round `unearned` up.
            a.collateral = (x.collateral - 1) | 1;
            a.reward = (x.reward - unearned - 2) | 1;
        }
    }

    // ---------------------------------------------------------------- Digits

    // The least significant digit of an exponent's window, and the window's offset in it.
    function _locate(uint256 exponent) private pure returns (uint256 j, uint256 offset) {
        unchecked {
            j = (exponent + DIGIT - 1) / DIGIT;
            offset = j * DIGIT - exponent;
        }
    }

    // The sum in units of 2^-(exponent + 190), modulo 2^320, without the less significant digits.
    function _window(mapping(uint256 => uint256) storage digits, uint256 exponent)
        private
        view
        returns (Wide memory w)
    {
        (uint256 j, uint256 offset) = _locate(exponent);
        unchecked {
            uint256 middle = (digits[j - 1] << 1) >> 1;
            uint256 lo = ((digits[j] << 1) >> 1) + (middle << 160);
            uint256 hi = (digits[j - 2] << 64) + (middle >> 96); // The shift drops the mark.
            if (lo < (middle << 160)) hi++;
            w.lo = (lo >> offset) | (hi << (256 - offset));
            w.hi = uint64(hi >> offset);
        }
    }

    // Adds step < 2^320, in units of 2^-(exponent + 190). Marks all three digits, so that the
    // next liquidation meets at most one new one, unless this one empties the pool.
    function _accumulate(mapping(uint256 => uint256) storage digits, uint256 exponent, Wide memory step) private {
        (uint256 j, uint256 offset) = _locate(exponent);
        Wide memory y = step.shl(offset);
        unchecked {
            digits[j] = (digits[j] + uint160(y.lo)) | MARK;
            digits[j - 1] = (digits[j - 1] + uint160((y.lo >> 160) | (y.hi << 96))) | MARK;
            digits[j - 2] = (digits[j - 2] + (y.hi >> 64)) | MARK;
        }
    }

    // ---------------------------------------------------------------- Arithmetic

    // x * y >> bits, for x, y < 2^384 and bits >= 256.
    function _mulShr(Wide memory x, Wide memory y, uint256 bits) private pure returns (Wide memory z) {
        assembly ("memory-safe") {
            let xl := mload(add(x, 32))
            let yl := mload(add(y, 32))

            let l := mul(xl, yl)
            let f := mulmod(xl, yl, not(0))
            let lo := sub(sub(f, l), lt(f, l))
            let hi := mul(mload(x), mload(y))

            l := mul(mload(x), yl)
            f := mulmod(mload(x), yl, not(0))
            lo := add(lo, l)
            hi := add(add(sub(sub(f, l), lt(f, l)), lt(lo, l)), hi)

            l := mul(mload(y), xl)
            f := mulmod(mload(y), xl, not(0))
            lo := add(lo, l)
            hi := add(add(sub(sub(f, l), lt(f, l)), lt(lo, l)), hi)

            // A shift by a negative amount wraps around to a huge one, and gives zero.
            l := sub(bits, 256)
            mstore(z, shr(l, hi))
            mstore(add(z, 32), or(shr(l, lo), or(shl(sub(256, l), hi), shr(sub(l, 256), hi))))
        }
    }

    // 2^670 / p for p in [2^335, 2^336): never above it, and less than 2 below.
    function _inverse(Wide memory p) private pure returns (Wide memory) {
        if (p.hi == ONE_HI && p.lo == 0) return p;
        unchecked {
            // A 128-bit estimate y from below, with relative error e, refined to y * (1 + e + e^2).
            uint256 y = (uint256(1) << 255) / (((p.hi << 48) | (p.lo >> 208)) + 1);
            Wide memory e = p.mul(y);
            e.hi = (uint256(1) << 207) - 1 - e.hi;
            e.lo = ~e.lo;
            uint256 correction = e.add(_mulShr(e, e, 463)).mul(y).hi;
            return Wide(y >> 49, y << 207).add(Wide(0, correction));
        }
    }

    // Rounded down, for 0 < v < 2^128.
    function _log2(uint256 v) private pure returns (uint256 n) {
        unchecked {
            for (uint256 step = 64; step != 0; step >>= 1) {
                if ((v >> (n + step)) != 0) n += step;
            }
        }
    }

    // The whole units of a deposit.
    function _whole(Wide memory amount) private pure returns (uint256) {
        return (amount.hi << 64) | (amount.lo >> 192);
    }

    // The whole units of earnings, which rounding may have left just below zero.
    function _units(uint256 earnings) private pure returns (uint256) {
        return int256(earnings) < 0 ? 0 : earnings >> 64;
    }

    // ---------------------------------------------------------------- Tokens

    function _pull(IERC20 token, uint256 amount) private {
        if (amount != 0 && !token.transferFrom(msg.sender, address(this), amount)) revert TransferFailed();
    }

    function _push(IERC20 token, uint256 amount) private {
        if (amount != 0 && !token.transfer(msg.sender, amount)) revert TransferFailed();
    }
}
