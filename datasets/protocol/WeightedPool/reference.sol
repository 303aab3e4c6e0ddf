// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {WideMath} from "src/WideMath.sol";

// The bound is relative and the values span hundreds of bits, so the arithmetic is in floating point.
// A Float is a positive number m / 2^127 * 2^(e - BIAS), with 2^127 <= m < 2^128, stored as e << 128 | m.
// Each operation is off by less than 2^-126 of its result.
type Float is uint256;

using {plus as +, minus as -, times as *, over as /, below as <} for Float global;

uint256 constant BIAS = 1 << 16;
uint256 constant UNIT = 1 << 127; // one, in the fixed point of mantissas and series
uint256 constant LN2 = 0x58b90bfbe8e7bcd5e4f1d9cc01f97b57;
uint256 constant ROOT2 = 0xb504f333f9de6484597d89b3754abe9f;
Float constant ONE = Float.wrap(BIAS << 128 | UNIT);

function mantissa(Float a) pure returns (uint256) {
    return uint128(Float.unwrap(a));
}

function exponent(Float a) pure returns (uint256) {
    return Float.unwrap(a) >> 128;
}

// m may be one bit too long.
function pack(uint256 m, uint256 e) pure returns (Float) {
    unchecked {
        uint256 carry = m >> 128;
        return Float.wrap((e + carry) << 128 | m >> carry);
    }
}

// m is anything but zero.
function normalize(uint256 m, uint256 e) pure returns (Float) {
    unchecked {
        uint256 zeros = m >> 128 == 0 ? 128 : 0;
        if (m << zeros >> 192 == 0) zeros += 64;
        if (m << zeros >> 224 == 0) zeros += 32;
        if (m << zeros >> 240 == 0) zeros += 16;
        if (m << zeros >> 248 == 0) zeros += 8;
        if (m << zeros >> 252 == 0) zeros += 4;
        if (m << zeros >> 254 == 0) zeros += 2;
        if (m << zeros >> 255 == 0) zeros += 1;
        return Float.wrap((e + 128 - zeros) << 128 | m << zeros >> 128);
    }
}

function toFloat(uint256 n) pure returns (Float) {
    return normalize(n, BIAS + 127);
}

// In units of 2^-127, for a below 2^129.
function toFixed(Float a) pure returns (uint256) {
    unchecked {
        uint256 e = exponent(a);
        return e < BIAS ? mantissa(a) >> (BIAS - e) : mantissa(a) << (e - BIAS);
    }
}

function below(Float a, Float b) pure returns (bool) {
    return Float.unwrap(a) < Float.unwrap(b);
}

function plus(Float a, Float b) pure returns (Float) {
    unchecked {
        if (a < b) (a, b) = (b, a);
        return pack(mantissa(a) + (mantissa(b) >> (exponent(a) - exponent(b))), exponent(a));
    }
}

// For b < a.
function minus(Float a, Float b) pure returns (Float) {
    unchecked {
        return normalize(mantissa(a) - (mantissa(b) >> (exponent(a) - exponent(b))), exponent(a));
    }
}

function times(Float a, Float b) pure returns (Float) {
    unchecked {
        return pack(mantissa(a) * mantissa(b) >> 127, exponent(a) + exponent(b) - BIAS);
    }
}

function over(Float a, Float b) pure returns (Float) {
    unchecked {
        return pack((mantissa(a) << 128) / mantissa(b), exponent(a) + BIAS - exponent(b) - 1);
    }
}

// ln(1 + t) / t, in fixed point, for t below sqrt(2) - 1: the series of atanh at z = t / (2 + t).
function logQuotient(uint256 t) pure returns (uint256) {
    unchecked {
        uint256 z = (t << 127) / (2 * UNIT + t);
        uint256 square = z * z >> 127;
        uint256 fourth = square * square >> 127;
        uint256 even = 0;
        uint256 odd = 0;
        // The series take most of the gas, so they go two terms at a time, with no checks for division by zero.
        assembly {
            for { let power := UNIT let n := 1 } power { n := add(n, 4) } {
                even := add(even, div(power, n))
                odd := add(odd, div(power, add(n, 2)))
                power := shr(127, mul(power, fourth))
            }
        }
        return ((even + (odd * square >> 127)) << 128) / (2 * UNIT + t);
    }
}

// ln(1 + x). A small x stays a factor of the result, and so keeps all its digits.
function log1p(Float x) pure returns (Float) {
    unchecked {
        Float whole = ONE + x;
        uint256 m = mantissa(whole);
        uint256 halves = 2 * (exponent(whole) - BIAS);
        if (m >= ROOT2) (m, halves) = ((m << 127) / ROOT2, halves + 1);
        uint256 quotient = logQuotient(m - UNIT);
        if (halves == 0) return x * pack(2 * quotient, BIAS - 1);
        return normalize(halves * LN2 / 2 + ((m - UNIT) * quotient >> 127), BIAS);
    }
}

// e^x - 1. It saturates at x = 256, where every result is already out of range or a whole reserve.
function expm1(Float x) pure returns (Float) {
    unchecked {
        uint256 t = exponent(x) < BIAS + 8 ? toFixed(x) : 256 * UNIT;
        uint256 doublings = t / LN2;
        t %= LN2;
        uint256 quotient = 0; // (e^t - 1) / t
        assembly {
            for { let term := UNIT let n := 2 } term { n := add(n, 2) } {
                let next := div(shr(127, mul(term, t)), n)
                quotient := add(quotient, add(term, next))
                term := div(shr(127, mul(next, t)), add(n, 1))
            }
        }
        if (doublings == 0) return x * pack(quotient, BIAS);
        return pack(UNIT + (t * quotient >> 127), BIAS + doublings) - ONE;
    }
}

contract WeightedPool {
    enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

    uint256 private constant WAD = 1e18;
    uint256 private constant MAX = type(uint128).max;
    // Results are moved by 2^-101 (3.9e-31) of themselves: far more than their error, and less than the tolerance.
    uint256 private constant MARGIN = 101;

    address private immutable token0;
    address private immutable token1;
    uint256 private immutable weight0;
    Float private immutable ratio0; // weight0 / weight1
    Float private immutable net; // 1 - fee

    uint128[2] private held;
    uint256 public totalShares;
    mapping(address => uint256) public sharesOf;

    constructor(address token0_, address token1_, uint256 weight0_, uint256 fee) {
        require(token0_ != token1_, "same token");
        require(weight0_ >= 1e12 && weight0_ <= WAD - 1e12, "weight");
        require(fee <= 0.99e18, "fee");
        token0 = token0_;
        token1 = token1_;
        weight0 = weight0_;
        ratio0 = toFloat(weight0_) / toFloat(WAD - weight0_);
        net = toFloat(WAD - fee) / toFloat(WAD);
    }

    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external {
        require(totalShares == 0, "initialized");
        held = [inRange(amount0), inRange(amount1)];
        totalShares = inRange(shares);
        sharesOf[msg.sender] = shares;
        pull(0, amount0);
        pull(1, amount1);
    }

    function withdraw(uint256 shares) external returns (uint256 amount0, uint256 amount1) {
        require(shares != 0, "zero");
        amount0 = held[0] * shares / totalShares;
        amount1 = held[1] * shares / totalShares;
        held = [inRange(held[0] - amount0), inRange(held[1] - amount1)];
        totalShares = inRange(totalShares - shares);
        sharesOf[msg.sender] -= shares;
        push(0, amount0);
        push(1, amount1);
    }

    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result) {
        result = quote(kind, token, amount);
        bool exactIn = uint256(kind) % 2 == 0;
        require(exactIn ? result >= limit : result <= limit, "limit");
        (uint256 paid, uint256 got) = exactIn ? (amount, result) : (result, amount);
        uint256 i = indexOf(token);
        // The quote has checked that all of these stay in range.
        if (kind <= Kind.SwapExactOut) {
            held[i] += uint128(paid);
            held[1 - i] -= uint128(got);
            pull(i, paid);
            push(1 - i, got);
        } else if (kind <= Kind.JoinExactOut) {
            held[i] += uint128(paid);
            totalShares += got;
            sharesOf[msg.sender] += got;
            pull(i, paid);
        } else {
            held[i] -= uint128(got);
            totalShares -= paid;
            sharesOf[msg.sender] -= paid;
            push(i, got);
        }
    }

    function reserves() external view returns (uint256, uint256) {
        return (held[0], held[1]);
    }

    // Let x be what a swap pays in, as a part of that reserve, and r the weight in over the weight out.
    // The reserve in grows by the factor 1 + x, and the reserve out shrinks by the factor (1 + net x)^r.
    function quote(Kind kind, address token, uint256 amount) public view returns (uint256) {
        require(totalShares != 0 && amount != 0, "nothing to quote");
        uint256 i = indexOf(token);
        if (kind <= Kind.SwapExactOut) return quoteSwap(kind == Kind.SwapExactIn, i, amount);
        if (kind <= Kind.JoinExactOut) return quoteJoin(kind == Kind.JoinExactIn, i, amount);
        return quoteExit(kind == Kind.ExitExactIn, i, amount);
    }

    // A swap multiplies the price by (1 + x) (1 + net x)^r.
    function amountToPrice(address token, uint256 price) external view returns (uint256 amount) {
        require(totalShares != 0, "nothing to quote");
        uint256 i = indexOf(token);
        uint256 weight = i == 0 ? weight0 : WAD - weight0;
        // The two prices may agree in hundreds of bits, so their difference is taken exactly.
        uint256 current = held[i] * (WAD - weight);
        (uint256 high, uint256 low) = WideMath.mul(price, held[1 - i] * weight);
        if (high < current >> 128 || (high == current >> 128 && low <= current << 128)) return 0;
        unchecked {
            high -= (current >> 128) + (low < current << 128 ? 1 : 0);
            low -= current << 128;
        }
        // Adding 1 to a difference of 2^256 or more is harmless, and a Float cannot be zero.
        Float gap = high == 0 ? toFloat(low) : normalize(high, BIAS + 383) + toFloat(low | 1);
        Float rise = gap / normalize(current, BIAS + 255);
        amount = roundUp(toFloat(held[i]) * expm1(solve(rise, ratio(i))) / net);
        inRange(held[i] + amount);
    }

    function quoteSwap(bool exactIn, uint256 i, uint256 amount) private view returns (uint256 result) {
        Float reserve = toFloat(held[i]);
        if (exactIn) {
            inRange(held[i] + amount);
            Float shrink = grow(net * toFloat(amount) / reserve, ratio(i));
            return roundDown(toFloat(held[1 - i]) * part(shrink));
        }
        result = roundUp(reserve * grow(odds(amount, held[1 - i]), ratio(1 - i)) / net);
        inRange(held[i] + result);
    }

    // The deposit restores the other reserve, so the supply grows by the factor (1 + net x)^r,
    // and the token's reserve by (1 + x) times that.
    function quoteJoin(bool exactIn, uint256 i, uint256 amount) private view returns (uint256 result) {
        Float reserve = toFloat(held[i]);
        Float supply = toFloat(totalShares);
        if (exactIn) {
            inRange(held[i] + amount);
            Float r = ratio(i);
            result = roundDown(supply * expm1(r * solve(toFloat(amount) / reserve, r)));
            inRange(totalShares + result);
        } else {
            inRange(totalShares + amount);
            Float growth = toFloat(amount) / supply;
            result = roundUp(reserve * compound(growth, grow(growth, ratio(1 - i)) / net));
            inRange(held[i] + result);
        }
    }

    // Here x is also the shares burnt over those left, and the token's reserve shrinks by (1 + x) (1 + net x)^r.
    function quoteExit(bool exactIn, uint256 i, uint256 amount) private view returns (uint256 result) {
        if (exactIn) {
            Float x = odds(amount, totalShares);
            return roundDown(toFloat(held[i]) * part(compound(x, grow(net * x, ratio(1 - i)))));
        }
        result = roundUp(toFloat(totalShares) * part(expm1(solve(odds(amount, held[i]), ratio(1 - i))) / net));
        inRange(totalShares - result);
    }

    // The v = ln(1 + net x) for which (1 + x) (1 + net x)^r = 1 + rise. The logarithm of the left side is concave
    // in v, so Newton's method climbs to the root from below. It starts at the x that would do with no fee.
    function solve(Float rise, Float r) private view returns (Float v) {
        Float goal = log1p(rise);
        v = log1p(net * expm1(goal / (ONE + r)));
        while (true) {
            Float swapped = expm1(v);
            Float reached = log1p(swapped / net) + r * v;
            if (!(reached < goal)) break;
            Float step = (goal - reached) / ((ONE + swapped) / (net + swapped) + r);
            v = v + step;
            // The relative error that is left is below the square of the relative step.
            if (exponent(step) + 58 < exponent(v)) break;
        }
    }

    // (1 + x)^r - 1
    function grow(Float x, Float r) private pure returns (Float) {
        return expm1(r * log1p(x));
    }

    // (1 + a) (1 + b) - 1
    function compound(Float a, Float b) private pure returns (Float) {
        return a + b + a * b;
    }

    // What is taken over what is left. Something must be left.
    function odds(uint256 taken, uint256 whole) private pure returns (Float) {
        return toFloat(taken) / toFloat(inRange(whole - taken));
    }

    // The inverse of odds: what is taken over the whole.
    function part(Float x) private pure returns (Float) {
        return x / (ONE + x);
    }

    function roundDown(Float x) private pure returns (uint256) {
        uint256 value = bounded(x);
        return (value - (value >> MARGIN)) >> 127;
    }

    function roundUp(Float x) private pure returns (uint256) {
        uint256 value = bounded(x);
        return ((value + (value >> MARGIN)) >> 127) + 1;
    }

    // Results of 2^129 or more do not fit in fixed point, and no trade could have them.
    function bounded(Float x) private pure returns (uint256) {
        require(exponent(x) <= BIAS + 128, "out of range");
        return toFixed(x);
    }

    function inRange(uint256 value) private pure returns (uint128) {
        require(value != 0 && value <= MAX, "out of range");
        return uint128(value);
    }

    // The weight of token i over that of the other.
    function ratio(uint256 i) private view returns (Float) {
        return i == 0 ? ratio0 : ONE / ratio0;
    }

    function indexOf(address token) private view returns (uint256) {
        require(token == token0 || token == token1, "unknown token");
        return token == token0 ? 0 : 1;
    }

    function pull(uint256 i, uint256 amount) private {
        require(IERC20(i == 0 ? token0 : token1).transferFrom(msg.sender, address(this), amount), "transfer");
    }

    function push(uint256 i, uint256 amount) private {
        require(IERC20(i == 0 ? token0 : token1).transfer(msg.sender, amount), "transfer");
    }
}
