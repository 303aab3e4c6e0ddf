// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

/// A market between two tokens with fixed weights.
///
/// Notation: a and w are the reserve and weight of the named token, b is the other reserve, f is the fee and
/// g = 1 - f. "Qn" is fixed point with n fractional bits. Logarithms and exponents are Q248 unless noted.
///
/// Three kinds have closed forms, which are shaded by 2^-108 in the pool's favour. Their numerical noise is far
/// less than the effect of one unit of the argument, so they are monotone. The other three kinds are their exact
/// integer inverses: round a close estimate to the nearest integer, and let the closed form accept or reject it.
contract WeightedPool {
    uint256 private constant UNIT = 1e18;
    uint256 private constant MIN_WEIGHT = 1e12;
    uint256 private constant MAX_FEE = 0.99e18;
    uint256 private constant MAX = type(uint128).max;

    // The pool's margin is 2^-MARGIN, relative.
    uint256 private constant MARGIN = 108;

    uint256 private constant Q96 = 1 << 96;
    uint256 private constant Q128 = 1 << 128;
    uint256 private constant Q248 = 1 << 248;
    uint256 private constant LN2_Q96 = 0xB17217F7D1CF79ABC9E3B398;
    uint256 private constant LN2_Q248 = 0xB17217F7D1CF79ABC9E3B39803F2F6AF40F343267298B62D8A0D175B8BAAFA;

    address private immutable TOKEN0;
    address private immutable TOKEN1;
    uint256 private immutable WEIGHT0;
    uint256 private immutable FEE;
    uint256 private immutable NET; // g, in units of 1e-18
    int256 private immutable NET_Q96; // g
    int256 private immutable NET_LOG_Q96; // ln(1 / g)

    uint128 private _reserve0;
    uint128 private _reserve1;
    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    error InvalidParameters();
    error AlreadyInitialized();
    error NotInitialized();
    error UnknownToken();
    error ZeroAmount();
    error OutOfRange();
    error NotEnoughShares();
    error LimitNotMet();
    error TransferFailed();

    constructor(address token0, address token1, uint256 weight0, uint256 fee) {
        if (token0 == token1 || weight0 < MIN_WEIGHT || weight0 > UNIT - MIN_WEIGHT || fee > MAX_FEE) {
            revert InvalidParameters();
        }
        TOKEN0 = token0;
        TOKEN1 = token1;
        WEIGHT0 = weight0;
        FEE = fee;
        NET = UNIT - fee;
        NET_Q96 = int256(((UNIT - fee) << 96) / UNIT);
        NET_LOG_Q96 = int256(_ln(UNIT, UNIT - fee) >> 152);
    }

    // ---------------------------------------------------------------- Interface

    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external {
        if (totalShares != 0) revert AlreadyInitialized();
        if (amount0 == 0 || amount1 == 0 || shares == 0 || (amount0 | amount1 | shares) > MAX) revert OutOfRange();
        _mint(shares);
        _take(true, amount0);
        _take(false, amount1);
    }

    function withdraw(uint256 shares) external returns (uint256 amount0, uint256 amount1) {
        uint256 total = totalShares;
        if (total == 0) revert NotInitialized();
        if (shares == 0) revert ZeroAmount();
        if (shares >= total) revert OutOfRange();
        amount0 = uint256(_reserve0) * shares / total;
        amount1 = uint256(_reserve1) * shares / total;
        _burn(shares);
        _pay(true, amount0);
        _pay(false, amount1);
    }

    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result) {
        result = quote(kind, token, amount);
        bool exactIn = (uint8(kind) & 1) == 0;
        if (exactIn ? result < limit : result > limit) revert LimitNotMet();

        (uint256 given, uint256 got) = exactIn ? (amount, result) : (result, amount);
        bool first = token == TOKEN0;
        if (kind <= Kind.SwapExactOut) {
            _take(first, given);
            _pay(!first, got);
        } else if (kind <= Kind.JoinExactOut) {
            _mint(got);
            _take(first, given);
        } else {
            _burn(given);
            _pay(first, got);
        }
    }

    function quote(Kind kind, address token, uint256 amount) public view returns (uint256 result) {
        unchecked {
            uint256 a = _reserve0;
            uint256 b = _reserve1;
            uint256 w = WEIGHT0;
            if (a == 0) revert NotInitialized();
            if (amount == 0) revert ZeroAmount();
            if (token != TOKEN0) {
                if (token != TOKEN1) revert UnknownToken();
                (a, b) = (b, a);
                w = UNIT - w;
            }

            if (kind == Kind.SwapExactIn) {
                if (amount > MAX - a) revert OutOfRange();
                return _swapExactIn(a, b, w, amount);
            }
            if (kind == Kind.SwapExactOut) {
                if (amount >= b) revert OutOfRange();
                result = _swapExactOut(a, b, w, amount);
                if (result > MAX - a) revert OutOfRange();
                return result;
            }

            uint256 total = totalShares;
            if (kind == Kind.JoinExactIn) {
                if (amount > MAX - a) revert OutOfRange();
                result = _joinExactIn(a, total, w, amount);
                if (result > MAX - total) revert OutOfRange();
            } else if (kind == Kind.ExitExactOut) {
                if (amount >= a) revert OutOfRange();
                result = _exitExactOut(a, total, w, amount);
                if (result >= total) revert OutOfRange();
            } else if (kind == Kind.JoinExactOut) {
                if (amount > MAX - total) revert OutOfRange();
                result = _joinExactOut(a, total, w, amount);
                if (result > MAX - a) revert OutOfRange();
            } else {
                if (amount >= total) revert OutOfRange();
                result = _exitExactIn(a, total, w, amount);
            }
        }
    }

    function reserves() external view returns (uint256 reserve0, uint256 reserve1) {
        return (_reserve0, _reserve1);
    }

    // ---------------------------------------------------------------- Bookkeeping (callers check the ranges)

    function _take(bool first, uint256 amount) private {
        if (first) _reserve0 += uint128(amount);
        else _reserve1 += uint128(amount);
        if (!IERC20(first ? TOKEN0 : TOKEN1).transferFrom(msg.sender, address(this), amount)) revert TransferFailed();
    }

    function _pay(bool first, uint256 amount) private {
        if (first) _reserve0 -= uint128(amount);
        else _reserve1 -= uint128(amount);
        if (!IERC20(first ? TOKEN0 : TOKEN1).transfer(msg.sender, amount)) revert TransferFailed();
    }

    function _mint(uint256 shares) private {
        totalShares += shares;
        sharesOf[msg.sender] += shares;
    }

    function _burn(uint256 shares) private {
        uint256 held = sharesOf[msg.sender];
        if (shares > held) revert NotEnoughShares();
        sharesOf[msg.sender] = held - shares;
        totalShares -= shares;
    }

    // ---------------------------------------------------------------- Closed forms

    /// a / g * ((b / (b - out))^((1 - w) / w) - 1), rounded up.
    function _swapExactOut(uint256 a, uint256 b, uint256 w, uint256 out) private view returns (uint256) {
        unchecked {
            uint256 y = _scale(_ln(b, b - out), UNIT - w, w);
            return _cost(a, y, 0, 1);
        }
    }

    /// a / g * ((1 + u)^(1 / w) - 1 - f u) with u = shares / total, rounded up.
    function _joinExactOut(uint256 a, uint256 total, uint256 w, uint256 shares) private view returns (uint256) {
        unchecked {
            uint256 y = _scale(_ln(total + shares, total), UNIT, w);
            return _cost(a, y, shares * FEE, total * UNIT);
        }
    }

    /// a / g * (e^y - 1 - num / den), shaded and rounded up. Gives 2^256 - 1 if the reserve is sure to overflow.
    function _cost(uint256 a, uint256 y, uint256 num, uint256 den) private view returns (uint256) {
        unchecked {
            (uint256 x, uint256 j) = _exp(y);
            // The new reserve is at least a e^y.
            if (j >= 128 || (a >> (128 - j)) != 0) return type(uint256).max;
            x -= Q248 >> j;
            if (num != 0) x -= _mulDiv(num, Q248 >> j, den);
            // The 8 covers the truncations, which matter only for dust.
            x += (x >> MARGIN) + 8;
            x = _mulDiv(x, UNIT, NET);
            return _mulHigh(a << (j + 8), x) + 1;
        }
    }

    /// a * (1 - q * (q / (g + f q))^((1 - w) / w)) with q = 1 - shares / total, rounded down.
    function _exitExactIn(uint256 a, uint256 total, uint256 w, uint256 shares) private view returns (uint256) {
        unchecked {
            uint256 y = _ln(total * UNIT - shares * FEE, (total - shares) * UNIT);
            y = _scale(y - (y >> MARGIN), UNIT - w, w);
            (uint256 m, uint256 j) = _exp(y);
            // The part of the reserve that stays, times 2^j, in Q256 and rounded up.
            y = _mulDiv(total - shares, type(uint256).max, total) + 2;
            y = _mulDiv(y, Q248, m) + 1;
            return a - 1 - (_mulHigh(a, y) >> j);
        }
    }

    // ---------------------------------------------------------------- Inverses

    /// The largest output that costs at most `paid`.
    function _swapExactIn(uint256 a, uint256 b, uint256 w, uint256 paid) private view returns (uint256 out) {
        unchecked {
            uint256 y = _shadedGrowth(a * UNIT, paid * NET);
            y = _scale(y, w, UNIT - w);
            out = b - _decay(b, y);
            if (out == 0) return 0;
            if (out == b || _swapExactOut(a, b, w, out) > paid) out--;
        }
    }

    /// The most shares that cost at most `paid`.
    function _joinExactIn(uint256 a, uint256 total, uint256 w, uint256 paid) private view returns (uint256 shares) {
        unchecked {
            // The reserve grows by e^t in all: by e^v in the swap, and by e^(t - v) in the deposit.
            uint256 t = _shadedGrowth(a, paid);
            t -= _solve(t, w, UNIT - w, false);
            (uint256 m, uint256 j) = _exp(t);
            if (((total << j) >> 129) != 0) revert OutOfRange();
            shares = ((_mulHigh(total << (j + 9), m) + 1) >> 1) - total;
            if (shares != 0 && _joinExactOut(a, total, w, shares) > paid) shares--;
        }
    }

    /// The fewest shares that pay at least `out`, or `total` if no smaller number does.
    function _exitExactOut(uint256 a, uint256 total, uint256 w, uint256 out) private view returns (uint256 shares) {
        unchecked {
            // The total of shares shrinks by e^v.
            uint256 v = _solve(_ln(a, a - out), UNIT - w, w, true);
            shares = total - _decay(total, v);
            if (shares == 0) return 1;
            if (shares != total && _exitExactIn(a, total, w, shares) < out) shares++;
        }
    }

    /// ln(1 + added / base), with the margin of `_cost` taken off `added`.
    function _shadedGrowth(uint256 base, uint256 added) private pure returns (uint256) {
        unchecked {
            return _ln(base + added, base) - _mulDiv(added, Q248 >> MARGIN, base + added);
        }
    }

    /// x e^-y, rounded to the nearest integer.
    function _decay(uint256 x, uint256 y) private pure returns (uint256) {
        unchecked {
            (uint256 m, uint256 j) = _exp(y);
            return ((_mulDiv(x, Q248 << 1, m) >> j) + 1) >> 1;
        }
    }

    // ---------------------------------------------------------------- Root finding

    /// Solves v + (p / q) phi(v) = t to about 2^-135, where phi(v) = ln(f + g e^v) and p + q = 1e18.
    /// If `shaded`, phi bears the margin that it has in `_exitExactIn`.
    function _solve(uint256 t, uint256 p, uint256 q, bool shaded) private view returns (uint256) {
        unchecked {
            // One third-order (Chebyshev) step from the rough root, in Q144.
            int256 v = _roughRoot(int256(t >> 152), int256(p), int256(q)) << 48;
            (int256 d, int256 sigma) = _phi(uint256(v) << 104);
            if (shaded) d -= d >> MARGIN;
            t >>= 104;

            int256 slope = int256(q << 120) + int256(p) * sigma;
            d = int256(p) * d + int256(q) * (v - int256(t)); // the residual
            d = (d << 60) / (slope >> 60); // Newton's step
            // The second derivative over the first, in Q60.
            int256 bend = ((int256(p) * sigma) >> 60) * (int256(1 << 120) - sigma) / slope;
            v -= d + ((((d * d) >> 144) * bend) >> 61);

            if (v < 0) return 0;
            return (uint256(v) < t ? uint256(v) : t) << 104;
        }
    }

    /// The same root to about 2^-45, by Halley's method in Q96.
    function _roughRoot(int256 t, int256 p, int256 q) private view returns (int256 v) {
        unchecked {
            // phi is convex, and lies above both g v and v + ln g. The better of the two is within 3 of the root.
            v = ((t * q) << 64) / (((q << 96) + p * NET_Q96) >> 32);
            {
                int256 other = (t * q + p * NET_LOG_Q96) / 1e18;
                if (other < v) v = other;
            }
            while (true) {
                (int256 d, int256 sigma) = _roughPhi(v, NET_Q96);
                assembly ("memory-safe") {
                    let slope := add(shl(96, q), mul(p, sigma))
                    let bend := div(mul(mul(p, sigma), sub(Q96, sigma)), slope)
                    d := sdiv(shl(64, add(mul(p, d), mul(q, sub(v, t)))), shr(32, slope))
                    // The divisor stays above 0.46.
                    d := sdiv(shl(96, d), sub(Q96, sar(97, mul(d, bend))))
                    v := sub(v, d)
                    v := mul(v, sgt(v, 0))
                }
                // A step of d leaves an error of about d^3 / 12.
                if (uint256(d + (1 << 82)) < (1 << 83)) break;
            }
        }
    }

    /// phi(v) in Q144, and its derivative in Q120.
    function _phi(uint256 v) private view returns (int256 phi, int256 sigma) {
        unchecked {
            (uint256 m, uint256 j) = _exp(v);
            m = (m >> 68) * NET;
            uint256 sum = m + (FEE << (180 - j));
            phi = int256(_ln(sum, UNIT << (180 - j)) >> 104);
            sigma = int256(m / (sum >> 120));
        }
    }

    /// phi(v) = v + ln(g + f e^-v) and its derivative, to about 2^-58. Everything is Q96, and v is not negative.
    function _roughPhi(int256 v, int256 g) private pure returns (int256 phi, int256 sigma) {
        assembly ("memory-safe") {
            // e^-v, by the (7, 7) Pade approximant.
            let x := mod(v, LN2_Q96)
            let w := shr(96, mul(x, x))
            let p := add(shl(96, 25200), mul(56, w))
            p := add(shl(96, 1995840), shr(96, mul(p, w)))
            p := add(shl(96, 17297280), shr(96, mul(p, w)))
            let odd := add(shl(96, 1512), w)
            odd := add(shl(96, 277200), shr(96, mul(odd, w)))
            odd := add(shl(96, 8648640), shr(96, mul(odd, w)))
            odd := shr(96, mul(odd, x))
            x := shr(div(v, LN2_Q96), div(shl(96, sub(p, odd)), add(p, odd)))

            x := add(g, shr(96, mul(sub(Q96, g), x)))
            sigma := div(shl(96, g), x)

            // Bring x from [0.01, 1] into [0.707, 1.415].
            phi := v
            if lt(x, shl(85, 181)) {
                x := shl(4, x)
                phi := sub(phi, mul(4, LN2_Q96))
            }
            if lt(x, shl(87, 181)) {
                x := shl(2, x)
                phi := sub(phi, mul(2, LN2_Q96))
            }
            if lt(x, shl(88, 181)) {
                x := shl(1, x)
                phi := sub(phi, LN2_Q96)
            }

            // ln x = 2 atanh((x - 1) / (x + 1)).
            x := sdiv(shl(96, sub(x, Q96)), add(x, Q96))
            w := shr(96, mul(x, x))
            p := add(div(Q96, 19), div(w, 21))
            p := add(div(Q96, 17), shr(96, mul(p, w)))
            p := add(div(Q96, 15), shr(96, mul(p, w)))
            p := add(div(Q96, 13), shr(96, mul(p, w)))
            p := add(div(Q96, 11), shr(96, mul(p, w)))
            p := add(div(Q96, 9), shr(96, mul(p, w)))
            p := add(div(Q96, 7), shr(96, mul(p, w)))
            p := add(div(Q96, 5), shr(96, mul(p, w)))
            p := add(div(Q96, 3), shr(96, mul(p, w)))
            p := add(Q96, shr(96, mul(p, w)))
            phi := add(phi, sar(95, mul(x, p)))
        }
    }

    // ---------------------------------------------------------------- Arithmetic
    // sub(mulmod(x, y, not(0)), mul(x, y)) is floor(x y / (2^256 - 1)), which serves as the product in Q256.

    /// ln(num / den), for 0 < den <= num < 2^248 and a ratio below 2^140.
    /// The error is about 2^-145 min(1, result), plus one last place downwards.
    function _ln(uint256 num, uint256 den) private pure returns (uint256) {
        unchecked {
            // Take out 2^j, so that the ratio lies in [0.707, 1.415].
            uint256 j;
            assembly ("memory-safe") {
                let r := div(mul(num, 181), shl(7, den))
                j := shl(7, gt(r, 0xffffffffffffffffffffffffffffffff))
                j := or(j, shl(6, gt(shr(j, r), 0xffffffffffffffff)))
                j := or(j, shl(5, gt(shr(j, r), 0xffffffff)))
                j := or(j, shl(4, gt(shr(j, r), 0xffff)))
                j := or(j, shl(3, gt(shr(j, r), 0xff)))
                j := or(j, shl(2, gt(shr(j, r), 0xf)))
                j := or(j, shl(1, gt(shr(j, r), 3)))
                j := or(j, gt(shr(j, r), 1))
            }
            den <<= j;
            if (num >= den) return j * LN2_Q248 + (_atanh(_mulDiv(num - den, type(uint256).max, num + den)) >> 7);
            return j * LN2_Q248 - (_atanh(_mulDiv(den - num, type(uint256).max, num + den)) >> 7);
        }
    }

    /// atanh(s) in Q256, for s below 0.172.
    function _atanh(uint256 s) private pure returns (uint256 p) {
        assembly ("memory-safe") {
            let w := sub(mulmod(s, s, not(0)), mul(s, s))

            // Q128 is enough for the tail of the series.
            let n := shr(128, w)
            p := add(div(Q128, 53), div(n, 55))
            p := add(div(Q128, 51), shr(128, mul(p, n)))
            p := add(div(Q128, 49), shr(128, mul(p, n)))
            p := add(div(Q128, 47), shr(128, mul(p, n)))
            p := add(div(Q128, 45), shr(128, mul(p, n)))
            p := add(div(Q128, 43), shr(128, mul(p, n)))
            p := add(div(Q128, 41), shr(128, mul(p, n)))
            p := add(div(Q128, 39), shr(128, mul(p, n)))
            p := add(div(Q128, 37), shr(128, mul(p, n)))
            p := add(div(Q128, 35), shr(128, mul(p, n)))
            p := add(div(Q128, 33), shr(128, mul(p, n)))
            p := add(div(Q128, 31), shr(128, mul(p, n)))
            p := add(div(Q128, 29), shr(128, mul(p, n)))
            p := add(div(Q128, 27), shr(128, mul(p, n)))
            p := add(div(Q128, 25), shr(128, mul(p, n)))
            p := add(div(Q128, 23), shr(128, mul(p, n)))
            p := add(div(Q128, 21), shr(128, mul(p, n)))
            p := add(div(Q128, 19), shr(128, mul(p, n)))
            p := add(div(Q128, 17), shr(128, mul(p, n)))
            p := add(div(Q128, 15), shr(128, mul(p, n)))
            p := add(div(Q128, 13), shr(128, mul(p, n)))
            p := add(div(Q128, 11), shr(128, mul(p, n)))

            // Q256 from here on.
            p := add(div(not(0), 9), mul(p, n))
            p := add(div(not(0), 7), sub(mulmod(p, w, not(0)), mul(p, w)))
            p := add(div(not(0), 5), sub(mulmod(p, w, not(0)), mul(p, w)))
            p := add(div(not(0), 3), sub(mulmod(p, w, not(0)), mul(p, w)))
            p := sub(mulmod(p, w, not(0)), mul(p, w))
            p := add(s, sub(mulmod(p, s, not(0)), mul(p, s)))
        }
    }

    /// e^y = m 2^j, with m in [1, 2) as Q248.
    /// The error of m is about 2^-146 min(1, y), plus three last places downwards.
    function _exp(uint256 y) private pure returns (uint256 m, uint256 j) {
        assembly ("memory-safe") {
            j := div(y, LN2_Q248)
            // Read as Q256, x is the remainder divided by 256. First e^x - 1, by its series.
            let x := mod(y, LN2_Q248)
            let p := add(div(not(0), 479001600), div(x, 6227020800))
            p := add(div(not(0), 39916800), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 3628800), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 362880), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 40320), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 5040), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 720), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 120), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 24), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 6), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := add(div(not(0), 2), sub(mulmod(p, x, not(0)), mul(p, x)))
            p := sub(mulmod(p, x, not(0)), mul(p, x))
            p := add(x, sub(mulmod(p, x, not(0)), mul(p, x)))

            // Then square eight times: (1 + p)^2 - 1 = 2 p + p^2.
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            p := add(add(p, p), sub(mulmod(p, p, not(0)), mul(p, p)))
            m := add(Q248, shr(8, p))
        }
    }

    /// The exponent y p / q, capped at about 100: e^100 is beyond every ratio of amounts.
    function _scale(uint256 y, uint256 p, uint256 q) private pure returns (uint256) {
        unchecked {
            if ((y >> 128) * p >= q * (100 << 120)) return 100 << 248;
            return _mulDiv(y, p, q);
        }
    }

    /// floor(x y / (2^256 - 1)).
    function _mulHigh(uint256 x, uint256 y) private pure returns (uint256 z) {
        assembly ("memory-safe") {
            z := sub(mulmod(x, y, not(0)), mul(x, y))
        }
    }

    /// floor(x y / d), for d > 0 and a quotient that fits. It is WideMath.mulDiv, unrolled and unchecked for gas.
    function _mulDiv(uint256 x, uint256 y, uint256 d) private pure returns (uint256 z) {
        assembly ("memory-safe") {
            let low := mul(x, y)
            let high := mulmod(x, y, not(0))
            let rest := mulmod(x, y, d)
            high := sub(sub(sub(high, low), lt(high, low)), gt(rest, low))
            let even := and(d, sub(0, d))
            low := or(div(sub(low, rest), even), mul(high, add(div(sub(0, even), even), 1)))
            d := div(d, even)
            z := xor(mul(3, d), 2)
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, sub(2, mul(d, z)))
            z := mul(z, low)
        }
    }
}
