// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";

// The bound is relative and the values span hundreds of bits, so the arithmetic is in floating point.
// A Float is a positive number m / 2^127 * 2^(e - BIAS), with 2^127 <= m < 2^128, stored as e << 128 | m.
// Each operation is off by less than 2^-126 of its result.
type Float is uint256;

using {plus as +, times as *, over as /, below as <} for Float global;

uint256 constant BIAS = 0x10000;
uint256 constant MAX = 0xffffffffffffffffffffffffffffffff;
uint256 constant UNIT = 0x80000000000000000000000000000000; // one, in the fixed point of mantissas and series
int256 constant WHOLE = 0x10000000000000000000000000; // one, in the fixed point of rough values
uint256 constant LN2 = 0x58b90bfbe8e7bcd5e4f1d9cc01f97b58;
uint256 constant ROOT2 = 0xb5050000000000000000000000000000; // roughly
Float constant ONE = Float.wrap(BIAS << 128 | UNIT);

// The Float for m / 2^127, rounded down. m is anything but zero.
function fromFixed(uint256 m) pure returns (Float c) {
    assembly {
        let top := shl(7, gt(m, MAX))
        top := or(top, shl(6, gt(shr(top, m), 0xffffffffffffffff)))
        top := or(top, shl(5, gt(shr(top, m), 0xffffffff)))
        top := or(top, shl(4, gt(shr(top, m), 0xffff)))
        top := or(top, shl(3, gt(shr(top, m), 0xff)))
        top := or(top, shl(2, gt(shr(top, m), 0xf)))
        top := add(top, add(add(gt(shr(top, m), 1), gt(shr(top, m), 3)), gt(shr(top, m), 7)))
        c := or(shl(128, add(top, sub(BIAS, 127))), shr(128, shl(sub(255, top), m)))
    }
}

// For a below 2^129.
function toFixed(Float a) pure returns (uint256 m) {
    assembly { m := shr(sub(add(BIAS, 128), shr(128, a)), shl(128, a)) }
}

function below(Float a, Float b) pure returns (bool) { return Float.unwrap(a) < Float.unwrap(b); }

function plus(Float a, Float b) pure returns (Float c) {
    assembly {
        if lt(a, b) { c := a a := b b := c }
        let m := add(and(a, MAX), shr(sub(shr(128, a), shr(128, b)), and(b, MAX)))
        c := or(shl(128, add(shr(128, a), shr(128, m))), shr(shr(128, m), m))
    }
}

function times(Float a, Float b) pure returns (Float c) {
    assembly {
        let m := shr(127, mul(and(a, MAX), and(b, MAX)))
        c := or(shl(128, add(sub(add(shr(128, a), shr(128, b)), BIAS), shr(128, m))), shr(shr(128, m), m))
    }
}

// Exactly the quotient, rounded down.
function over(Float a, Float b) pure returns (Float c) {
    assembly {
        let m := div(shl(128, a), and(b, MAX))
        c := or(shl(128, add(sub(add(shr(128, a), sub(BIAS, 1)), shr(128, b)), shr(128, m))), shr(shr(128, m), m))
    }
}

function fraction(uint256 n, uint256 d) pure returns (Float) { return fromFixed(n) / fromFixed(d); }

// The Float that lies so many places above a, or below it, by a count that is far less than 2^127.
function step(Float a, int256 places) pure returns (Float c) {
    assembly {
        let place := add(add(shl(127, shr(128, a)), xor(and(a, MAX), UNIT)), places)
        c := or(shl(128, shr(127, place)), or(and(place, MAX), UNIT))
    }
}

// atanh(z) / z, in fixed point, for z below 0.172.
function atanhQuotient(uint256 z) pure returns (uint256 q) {
    assembly {
        z := shr(127, mul(z, z))
        q := add(shr(127, mul(add(div(z, 47), div(UNIT, 45)), z)), div(UNIT, 43))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 41)), z)), div(UNIT, 39))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 37)), z)), div(UNIT, 35))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 33)), z)), div(UNIT, 31))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 29)), z)), div(UNIT, 27))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 25)), z)), div(UNIT, 23))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 21)), z)), div(UNIT, 19))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 17)), z)), div(UNIT, 15))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 13)), z)), div(UNIT, 11))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 9)), z)), div(UNIT, 7))
        q := add(shr(127, mul(add(shr(127, mul(q, z)), div(UNIT, 5)), z)), div(UNIT, 3))
        q := add(shr(127, mul(q, z)), UNIT)
    }
}

// (e^t - 1) / t, in fixed point, for t below ln 2: the series at t / 16, and four doublings.
function expQuotient(uint256 t) pure returns (uint256 q) {
    assembly {
        q := div(UNIT, 355687428096000)
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 20922789888000)), t)), div(UNIT, 1307674368000))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 87178291200)), t)), div(UNIT, 6227020800))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 479001600)), t)), div(UNIT, 39916800))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 3628800)), t)), div(UNIT, 362880))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 40320)), t)), div(UNIT, 5040))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 720)), t)), div(UNIT, 120))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 24)), t)), div(UNIT, 6))
        q := add(shr(131, mul(add(shr(131, mul(q, t)), div(UNIT, 2)), t)), UNIT)
        q := add(q, shr(132, mul(q, shr(127, mul(q, t)))))
        q := add(q, shr(131, mul(q, shr(127, mul(q, t)))))
        q := add(q, shr(130, mul(q, shr(127, mul(q, t)))))
        q := add(q, shr(129, mul(q, shr(127, mul(q, t)))))
    }
}

// ln(1 + x). A small x stays a factor of the result, and so keeps all its digits.
function log1p(Float x) pure returns (Float) {
    unchecked {
        uint256 whole = Float.unwrap(ONE + x);
        uint256 m = whole & MAX;
        if (whole < (BIAS << 128 | ROOT2)) {
            uint256 q = (atanhQuotient((m - UNIT << 127) / (m + UNIT)) << 128) / (m + UNIT);
            return x * Float.wrap(q < UNIT ? (BIAS - 1) << 128 | q << 1 : BIAS << 128 | q);
        }
        uint256 z = m < ROOT2 ? (m - UNIT << 127) / (m + UNIT) : (2 * UNIT - m << 127) / (2 * UNIT + m);
        z = z * atanhQuotient(z) >> 126;
        return fromFixed(((whole >> 128) - BIAS) * LN2 + (m < ROOT2 ? z : LN2 - z));
    }
}

// e^x - 1. It saturates at x = 256, where every result is already out of range or a whole reserve.
function expm1(Float x) pure returns (Float) {
    unchecked {
        uint256 t = Float.unwrap(x) < (BIAS + 8) << 128 ? toFixed(x) : 256 * UNIT;
        if (t < LN2) return x * Float.wrap(BIAS << 128 | expQuotient(t));
        uint256 n = t / LN2;
        t %= LN2;
        uint256 m = UNIT + (t * expQuotient(t) >> 127) - (UNIT >> n);
        return Float.wrap(m < UNIT ? (BIAS + n - 1) << 128 | m << 1 : (BIAS + n) << 128 | m);
    }
}

// The rough functions work in units of 2^-100, and the last two are good to about 36 bits.
function rough(Float a) pure returns (int256) { return int256(toFixed(a) >> 27); }

// e^-v: a Pade quotient at v / 243, cubed five times.
function roughDecay(int256 v) pure returns (int256 e) {
    assembly {
        let even := add(mul(486, WHOLE), div(mul(v, v), mul(1458, WHOLE)))
        e := div(shl(85, sub(even, v)), add(even, v))
        for { let n := 5 } n { n := sub(n, 1) } { e := shr(170, mul(mul(e, e), e)) }
        e := shl(15, e)
    }
}

// ln y, for y from 1 to 100.
function roughLog(int256 y) pure returns (int256 ln) {
    assembly {
        let n := shl(2, gt(y, shr(24, ROOT2)))
        n := add(n, shl(1, gt(shr(n, y), shr(26, ROOT2))))
        n := add(n, gt(shr(n, y), shr(27, ROOT2)))
        let z := sdiv(shl(100, sub(y, shl(n, WHOLE))), add(y, shl(n, WHOLE)))
        let s := shr(100, mul(z, z))
        // A Pade quotient for atanh(z) / z.
        let top := sub(mul(1155, WHOLE), shr(100, mul(s, sub(mul(1190, WHOLE), mul(231, s)))))
        let bottom := sub(mul(1575, WHOLE), shr(100, mul(s, sub(mul(525, WHOLE), mul(25, s)))))
        bottom := sub(mul(1155, WHOLE), shr(100, mul(s, bottom)))
        ln := add(shr(27, mul(n, LN2)), sdiv(mul(add(z, z), top), bottom))
    }
}

// The amount n, rounded exactly, at which n / whole is x; or with `odds`, at which n / (whole - n) is x.
function amountAt(Float x, uint256 whole, bool odds, bool up) pure returns (uint256) {
    unchecked {
        uint256 e = Float.unwrap(x) >> 128;
        if (e > BIAS + 127) return odds && !up ? whole - 1 : MAX + 1;
        if (e < BIAS - 128) return up ? 1 : 0;
        uint256 m = Float.unwrap(x) & MAX;
        uint256 divisor = (1 << (BIAS + 127 - e)) + (odds ? m : 0);
        return up ? (whole * m - 1) / divisor + 1 : whole * m / divisor;
    }
}

// Each pair of kinds has a curve in closed form, between the ratios by which its two amounts move the pool.
// Rounding makes the computed curve wobble, so it is only ever evaluated on a grid, whose points lie so far apart that
// it rises from each to the next. One kind of the pair reads the curve. The other estimates the inverse to within half
// a step, and reads the curve at the nearest point to settle on which side it is. All else is rounded exactly.
contract WeightedPool {
    enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

    uint256 private constant WAD = 1e18;
    // The curves are moved by 2^-116 of themselves in the pool's favour, which is more than their error.
    Float private constant RAISE = Float.wrap(BIAS << 128 | UNIT + (UNIT >> 116));
    Float private constant LOWER = Float.wrap((BIAS - 1) << 128 | 2 * (UNIT - (UNIT >> 116)));
    int256 private constant GRID = 1 << 13; // places of the mantissa

    address private immutable token0;
    address private immutable token1;
    Float private immutable ratio0; // weight0 / weight1
    Float private immutable ratio1;
    Float private immutable net; // 1 - fee
    Float private immutable gross; // 1 / net
    int256 private immutable roughGross;
    int256 private immutable logGross;

    uint128 private held0;
    uint128 private held1;
    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    constructor(address token0_, address token1_, uint256 weight0, uint256 fee) {
        require(token0_ != token1_, "same token");
        require(weight0 >= 1e12 && weight0 <= WAD - 1e12, "weight");
        require(fee <= 0.99e18, "fee");
        (token0, token1) = (token0_, token1_);
        (ratio0, ratio1) = (fraction(weight0, WAD - weight0), fraction(WAD - weight0, weight0));
        (net, gross) = (fraction(WAD - fee, WAD), fraction(WAD, WAD - fee));
        roughGross = rough(gross);
        logGross = roughLog(roughGross);
    }

    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external {
        require(totalShares == 0, "initialized");
        (held0, held1) = (inRange(amount0), inRange(amount1));
        totalShares = inRange(shares);
        sharesOf[msg.sender] = shares;
        pull(0, amount0);
        pull(1, amount1);
    }

    function withdraw(uint256 shares) external returns (uint256 amount0, uint256 amount1) {
        require(shares != 0, "zero");
        amount0 = held0 * shares / totalShares;
        amount1 = held1 * shares / totalShares;
        (held0, held1) = (inRange(held0 - amount0), inRange(held1 - amount1));
        totalShares = inRange(totalShares - shares);
        sharesOf[msg.sender] -= shares;
        push(0, amount0);
        push(1, amount1);
    }

    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result) {
        result = quote(kind, token, amount);
        require(uint256(kind) % 2 == 0 ? result >= limit : result <= limit, "limit");
        if (uint256(kind) % 2 == 0) settle(kind, token, amount, result);
        else settle(kind, token, result, amount);
    }

    function settle(Kind kind, address token, uint256 paid, uint256 got) private {
        (uint256 own, uint256 other, uint256 i) = load(token);
        // The quote has checked that all of these stay in range.
        if (kind <= Kind.SwapExactOut) {
            store(i, own + paid, other - got);
            pull(i, paid);
            push(1 - i, got);
        } else if (kind <= Kind.JoinExactOut) {
            store(i, own + paid, other);
            totalShares += got;
            sharesOf[msg.sender] += got;
            pull(i, paid);
        } else {
            store(i, own - got, other);
            totalShares -= paid;
            sharesOf[msg.sender] -= paid;
            push(i, got);
        }
    }

    function reserves() external view returns (uint256, uint256) { return (held0, held1); }

    function quote(Kind kind, address token, uint256 amount) public view returns (uint256) {
        (uint256 own, uint256 other, uint256 i) = load(token);
        inRange(amount);
        if (kind <= Kind.SwapExactOut) return quoteSwap(kind == Kind.SwapExactIn, i, amount, own, other);
        if (kind <= Kind.JoinExactOut) return quoteJoin(kind == Kind.JoinExactIn, i, amount, own);
        return quoteExit(kind == Kind.ExitExactIn, i, amount, own);
    }

    // With x the payment over the reserve, the other reserve shrinks by the factor (1 + net x)^r.
    function quoteSwap(bool exactIn, uint256 i, uint256 amount, uint256 a, uint256 b) private view returns (uint256) {
        if (exactIn) return amountAt(swapCurve(snap(fraction(inRange(a + amount) - a, a)), i), b, true, false);
        Float goal = fractionUp(amount, inRange(b - amount));
        Float x = snap(step(grow(goal * RAISE, ratio(1 - i)) / net, GRID / 2));
        return inRange(a + amountAt(swapCurve(x, i) < goal ? step(x, GRID) : x, a, false, true)) - a;
    }

    // With x the shares minted over their total, the reserve grows by (1 + x) (1 + ((1 + x)^(1 / r) - 1) / net).
    function quoteJoin(bool exactIn, uint256 i, uint256 amount, uint256 own) private view returns (uint256 result) {
        uint256 supply = totalShares;
        if (exactIn) {
            Float goal = fraction(amount, own);
            Float x = snap(step(expm1(ratio(i) * solve(goal * LOWER, ratio(i))), GRID / 2));
            result = amountAt(goal < joinCurve(x, i) ? step(x, -GRID) : x, supply, false, false);
        } else {
            result = amountAt(joinCurve(snap(step(fractionUp(amount, supply), GRID - 1)), i), own, false, true);
        }
        inRange(own + (exactIn ? amount : result));
        inRange(supply + (exactIn ? result : amount));
    }

    // With x the shares burnt over those left, the reserve shrinks by (1 + x) (1 + net x)^(1 / r).
    function quoteExit(bool exactIn, uint256 i, uint256 amount, uint256 own) private view returns (uint256 result) {
        uint256 supply = totalShares;
        if (exactIn) return amountAt(exitCurve(snap(fraction(amount, inRange(supply - amount))), i), own, true, false);
        Float goal = fractionUp(amount, inRange(own - amount));
        Float x = snap(step(expm1(solve(goal * RAISE, ratio(1 - i))) / net, GRID / 2));
        result = amountAt(exitCurve(x, i) < goal ? step(x, GRID) : x, supply, true, true);
        inRange(supply - result);
    }

    function swapCurve(Float x, uint256 i) private view returns (Float) { return grow(net * x, ratio(i)) * LOWER; }

    function joinCurve(Float x, uint256 i) private view returns (Float) {
        return (x + (ONE + x) * grow(x, ratio(1 - i)) / net) * RAISE;
    }

    function exitCurve(Float x, uint256 i) private view returns (Float) {
        return (x + (ONE + x) * grow(net * x, ratio(1 - i))) * LOWER;
    }

    // The v = ln(1 + net x) for which ln(1 + x) + r v = ln(1 + rise). Only the last step needs full precision.
    function solve(Float rise, Float r) private view returns (Float v) {
        Float goal = log1p(rise);
        v = goal / (gross + r); // from the tangent at zero, which is close enough for a tiny v
        if (rough(v) > WHOLE >> 42) v = fromFixed(uint256(approach(rough(v), rough(goal), rough(r))) << 27);
        unchecked {
            Float x = expm1(v) * gross;
            Float p = (gross + x) / (ONE + x);
            int256 part = int256(UNIT - toFixed((log1p(x) + r * v) / goal));
            part = part * int256(toFixed(goal / (v * (p + r))) >> 9) >> 118; // Newton's step, as a part of v
            part += part * bend(part * rough(v) >> 127, rough(p), rough(r)) >> 100;
            return v * fromFixed(UNIT + uint256(part));
        }
    }

    // The first 32 bits of v, in units of 2^-100, by three steps at most. With y = gross - (gross - 1) e^-v, the left
    // side is (1 + r) v + ln y, which cannot overflow. It is concave, so the root of its asymptote is a start too.
    function approach(int256 v, int256 goal, int256 r) private view returns (int256) {
        unchecked {
            int256 d = (goal - logGross << 100) / (WHOLE + r);
            if (d > v) v = d;
            do {
                int256 y = roughGross - ((roughGross - WHOLE) * roughDecay(v) >> 100);
                int256 p = (roughGross << 100) / y;
                d = ((goal - roughLog(y) << 100) - (WHOLE + r) * v) / (p + r);
                v += d + (d * bend(d, p, r) >> 100);
            } while ((d < 0 ? -d : d) << 8 > (v < WHOLE ? v : WHOLE));
            return v;
        }
    }

    // The part by which Newton's step d must grow to be of fourth order. It is cheap, as each derivative is a
    // polynomial in p, the slope of ln(1 + x). Far from the root, the last term does more harm than good.
    function bend(int256 d, int256 p, int256 r) private pure returns (int256) {
        unchecked {
            int256 pd = p * d >> 100;
            int256 k = (pd - d) * p / (p + r);
            return k / 2 + (pd < 2 * WHOLE ? k * (3 * k - 2 * pd + d) / (6 * WHOLE) : int256(0));
        }
    }

    // (1 + x)^r - 1
    function grow(Float x, Float r) private pure returns (Float) { return expm1(r * log1p(x)); }

    // Exactly n / d, rounded up. A quotient of mantissas that ends at all ends within 128 bits.
    function fractionUp(uint256 n, uint256 d) private pure returns (Float c) {
        (Float a, Float b) = (fromFixed(n), fromFixed(d));
        c = a / b;
        if ((Float.unwrap(a) << 128) % (Float.unwrap(b) & MAX) != 0) c = step(c, 1);
    }

    // The point of the grid at or below x.
    function snap(Float x) private pure returns (Float) { return Float.wrap(Float.unwrap(x) & ~uint256(GRID - 1)); }

    function inRange(uint256 value) private pure returns (uint128) {
        require(value != 0 && value <= MAX, "out of range");
        return uint128(value);
    }

    // The weight of token i over that of the other.
    function ratio(uint256 i) private view returns (Float) { return i == 0 ? ratio0 : ratio1; }

    function load(address token) private view returns (uint256 own, uint256 other, uint256 i) {
        (own, other) = (held0, held1);
        require(own != 0, "not initialized");
        if (token == token0) return (own, other, 0);
        require(token == token1, "unknown token");
        return (other, own, 1);
    }

    function store(uint256 i, uint256 own, uint256 other) private {
        (held0, held1) = i == 0 ? (uint128(own), uint128(other)) : (uint128(other), uint128(own));
    }

    function pull(uint256 i, uint256 amount) private {
        require(IERC20(i == 0 ? token0 : token1).transferFrom(msg.sender, address(this), amount), "transfer");
    }

    function push(uint256 i, uint256 amount) private {
        require(IERC20(i == 0 ? token0 : token1).transfer(msg.sender, amount), "transfer");
    }
}
