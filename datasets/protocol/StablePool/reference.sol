// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {WideMath} from "src/WideMath.sol";

// A quote is an estimate that is good to 1/64 of a unit. If that does not settle the rounding, one exact test does.
contract StablePool {
    using WideMath for uint256;

    uint256 private constant PIPS = 1e6;
    uint256 private constant ONE = 2 ** 127; // of ratios
    uint256 private constant FINE = 2 ** 140; // of amounts on the way to an estimate
    uint256 private constant UNIT = 2 ** 13; // of estimates
    uint256 private constant DOUBT = 2 ** 7;

    IERC20 private immutable coin0;
    IERC20 private immutable coin1;
    IERC20 private immutable coin2;
    uint256 private immutable amp;
    uint256 private immutable fee;
    uint112[4] private held;
    mapping(address => uint256) public sharesOf;

    constructor(IERC20[3] memory coins, uint256 amp_, uint256 fee_) {
        require(coins[0] != coins[1] && coins[1] != coins[2] && coins[0] != coins[2], "coins");
        require(amp_ != 0 && amp_ <= 1e6 && fee_ <= 500_000, "settings");
        (coin0, coin1, coin2, amp, fee) = (coins[0], coins[1], coins[2], amp_, fee_);
    }

    function initialize(uint256[4] memory amounts) external {
        require(held[3] == 0, "initialized");
        settle(state(), [valid(amounts[0]), valid(amounts[1]), valid(amounts[2]), valid(amounts[3])]);
    }

    function trade(int256[4] calldata gets, uint256 open, int256 least) external returns (int256 result) {
        uint256[4] memory x = state();
        uint256[4] memory y;
        (y, result) = solve(x, gets, open);
        require(result >= least, "limit");
        settle(x, y);
    }

    function quote(int256[4] calldata gets, uint256 open) external view returns (int256 result) {
        (, result) = solve(state(), gets, open);
    }

    function state() public view returns (uint256[4] memory) {
        return [uint256(held[0]), held[1], held[2], held[3]];
    }

    function settle(uint256[4] memory x, uint256[4] memory y) private {
        (held[0], held[1], held[2], held[3]) = (uint112(y[0]), uint112(y[1]), uint112(y[2]), uint112(y[3]));
        if (y[3] != x[3]) sharesOf[msg.sender] = sharesOf[msg.sender] + y[3] - x[3];
        move(coin0, x[0], y[0]);
        move(coin1, x[1], y[1]);
        move(coin2, x[2], y[2]);
    }

    function move(IERC20 coin, uint256 from, uint256 to) private {
        if (to > from) require(coin.transferFrom(msg.sender, address(this), to - from), "pull");
        if (to < from) require(coin.transfer(msg.sender, from - to), "push");
    }

    function valid(uint256 amount) private pure returns (uint256) {
        require(amount != 0 && amount <= type(uint112).max, "range");
        return amount;
    }

    function solve(uint256[4] memory x, int256[4] calldata gets, uint256 open)
        private view returns (uint256[4] memory y, int256 result)
    {
        require(x[3] != 0, "not initialized");
        unchecked {
            // A sum that wraps lands far out of range.
            for (uint256 i; i < 3; i++) if (i != open) y[i] = valid(x[i] - uint256(gets[i]));
            if (open != 3) y[3] = valid(x[3] + uint256(gets[3]));
            uint256 near = open == 3 ? estimateShares(x, y) : estimateReserve(x, y, open);
            uint256 whole = y[open] = (near + DOUBT) / UNIT;
            bool sure = (near + DOUBT) % UNIT > 2 * DOUBT;
            if (open == 3) return (y, int256((y[3] = valid(sure || fair(x, y) ? whole : whole - 1)) - x[3]));
            result = int256(x[open] - (y[open] = valid(sure || !fair(x, y) ? whole + 1 : whole)));
        }
    }

    // Reserve i after the trade, less the fee, times PIPS and the old total of shares.
    function counted(uint256[4] memory x, uint256[4] memory y, uint256 i) private view returns (uint256) {
        unchecked {
            (uint256 was, uint256 has) = (x[i] * y[3], y[i] * x[3]);
            return has * PIPS - (has > was ? (has - was) * fee : 0);
        }
    }

    // D, to about 124 bits. It is t * start, where start is just above D, and c t^4 + b t = 1.
    function depth(uint256 p, uint256 q, uint256 r) private view returns (uint256) {
        unchecked {
            if (p < q) (p, q) = (q, p);
            if (p < r) (p, r) = (r, p);
            uint256 sum = p + q + r;
            uint256 skew = (sum << 16) / p * (sum * sum / (q * r)) / (27 * amp);
            uint256 shrink = skew >> 16 == 0 ? 16 : skew.sqrt().sqrt(); // sum / start, in sixteenths
            uint256 c = ((sum << 142) / p).mulDiv(2 * sum * sum, q * r * shrink ** 4) / (27 * amp);
            uint256 b = (ONE - ONE / amp) * 16 / shrink;
            uint256 t = ONE;
            for (uint256 last; (last - t + 2 ** 62) >> 63 != 0;) {
                uint256 slope = ((t * t >> 127) * t >> 127) * c >> 127;
                (last, t) = (t, (3 * (slope * t >> 2) + (ONE << 125)) / (slope + (b >> 2)));
            }
            return (sum * t / shrink << 17) + (sum * t % shrink << 17) / shrink;
        }
    }

    // With the other two reserves known, the counted reserve z solves z^2 + (u + v - pull) z = product.
    function estimateReserve(uint256[4] memory x, uint256[4] memory y, uint256 open) private view returns (uint256 z) {
        uint256 d = depth(x[0], x[1], x[2]).mulDiv(y[3], x[3]);
        uint256 u = counted(x, y, (open + 1) % 3).mulDiv(FINE, PIPS * x[3]);
        uint256 v = counted(x, y, (open + 2) % 3).mulDiv(FINE, PIPS * x[3]);
        if (u < v) (u, v) = (v, u);
        uint256 product = d.mulDiv(d / (27 * amp), u).mulDiv(d.mulDiv(d >> 70, v), 2 ** 182); // times 4 UNIT^2
        int256 b = int256((d - d / amp) / ONE) - int256((u + v) / ONE);
        z = uint256(int256((uint256(b * b) + product).sqrt()) + b) / 2;
        uint256 par = x[open] * y[3] * UNIT / x[3];
        if (z > par) z = par + (z - par) * PIPS / (PIPS - fee);
    }

    // The fee scales D by some t in [1/2, 1], and reserve i by n_i = min(1, 1 - f + rise_i t), so that
    // c t^4 / (n_0 n_1 n_2) + (1 - c) t = sum of part_i n_i. That is convex, so Newton's method descends to the root.
    function estimateShares(uint256[4] memory x, uint256[4] memory y) private view returns (uint256) {
        unchecked {
            (uint256 d, uint256 e) = (depth(x[0], x[1], x[2]), depth(y[0], y[1], y[2]));
            uint256 sum = y[0] + y[1] + y[2];
            uint256[3] memory rise;
            uint256[3] memory part;
            for (uint256 i; i < 3; i++) {
                bool shrinks = x[i] * (e >> 120) > 3 * y[i] * (d >> 120); // whatever t is
                rise[i] = shrinks ? ONE : e.mulDiv(x[i] << 127, d) / y[i] * fee / PIPS;
                part[i] = (y[i] << 127) / sum;
            }
            uint256 t = descend(ONE - ((e - e / amp) / sum >> 13), rise, part);
            return e.mulDiv(t, ONE).mulDiv(x[3] * UNIT, d);
        }
    }

    function descend(uint256 c, uint256[3] memory rise, uint256[3] memory part) private view returns (uint256 t) {
        unchecked {
            uint256 base = ONE - ONE * fee / PIPS;
            // A short step may cross a kink, so only a step as small as the noise shows that the root is reached.
            for (t = ONE;;) {
                (uint256 product, uint256 power, uint256 level, uint256 tilt) = (ONE, 4 * ONE, 0, (ONE - c) * t);
                for (uint256 i; i < 3; i++) {
                    uint256 n = base + (rise[i] * t >> 127);
                    if (n >= ONE) {
                        level += part[i] * ONE;
                    } else {
                        product = product * n >> 127;
                        power -= (n - base << 127) / n;
                        level += part[i] * base;
                        tilt -= part[i] * (n - base); // may wrap below zero; the sums below do not
                    }
                }
                product = ((t * t >> 127) ** 2 >> 127) * c / product;
                (tilt, level) = (uint256(int256(tilt) >> 127), level >> 127);
                if (product + tilt <= level + 16) return t;
                t -= (product + tilt - level) * (t >> 8) / ((product * (power >> 8) >> 119) + tilt >> 8);
            }
        }
    }

    // Whether D(u) >= D(v), exactly. D rises with the sum S and the product P, so only a split verdict needs work.
    function fair(uint256[4] memory x, uint256[4] memory y) private view returns (bool) {
        unchecked {
            if (y[0] == 0 || y[1] == 0 || y[2] == 0 || y[3] == 0) return y[3] == 0;
            (uint256 su, uint256[] memory pu) = measure(counted(x, y, 0), counted(x, y, 1), counted(x, y, 2));
            (uint256 sv, uint256[] memory pv) = measure(x[0] * y[3] * PIPS, x[1] * y[3] * PIPS, x[2] * y[3] * PIPS);
            (int256 side, uint256[] memory dp) = gap(pu, pv);
            if (su == sv || side != (su < sv ? int256(1) : -1)) return su >= sv && side >= 0;
            // Both invariants are linear in D and D^4. Eliminate these, and let N = Su Pu - Sv Pv: the side with
            // the greater P wins if it has the greater S P and (A N)^4 > 27 A (A - 1)^4 Pu Pv |dS| |dP|^3.
            (int256 lead, uint256[] memory n) = gap(times(pu, big(su), 4), times(pv, big(sv), 4));
            if (lead == -side) return side < 0;
            pu = times(pu, pv, 6);
            pu = times(times(big(27 * amp * (amp - 1) ** 4), big(su < sv ? sv - su : su - sv), 2), pu, 8);
            n = modexp(times(n, big(amp), 4), 0, 4, big(1), 16);
            return compare(n, times(pu, modexp(dp, 0, 3, big(1), 9), 16)) != -side;
        }
    }

    function measure(uint256 p, uint256 q, uint256 r) private pure returns (uint256 sum, uint256[] memory product) {
        product = new uint256[](3);
        assembly ("memory-safe") {
            function wide(a, b) -> high, low {
                low := mul(a, b)
                high := mulmod(a, b, not(0))
                high := sub(sub(high, low), lt(high, low))
            }
            sum := add(add(p, q), r)
            p, q := wide(p, q)
            let carry, last := wide(q, r)
            p, q := wide(p, r)
            mstore(add(product, 96), last)
            mstore(add(product, 64), add(q, carry))
            mstore(add(product, 32), add(p, lt(add(q, carry), q)))
        }
    }

    // Long numbers are arrays of words, highest first.
    function big(uint256 word) private pure returns (uint256[] memory a) {
        assembly ("memory-safe") {
            a := mload(0x40)
            mstore(a, 1)
            mstore(add(a, 32), word)
            mstore(0x40, add(a, 64))
        }
    }

    // The sign of a - b, which have the same length.
    function compare(uint256[] memory a, uint256[] memory b) private pure returns (int256 sign) {
        assembly ("memory-safe") {
            let end := add(a, shl(5, mload(a)))
            for {} and(lt(a, end), eq(mload(a), mload(b))) { b := add(b, 32) } { a := add(a, 32) }
            sign := sub(gt(mload(a), mload(b)), lt(mload(a), mload(b)))
        }
    }

    // The sign and the size of a - b.
    function gap(uint256[] memory a, uint256[] memory b) private pure returns (int256 sign, uint256[] memory c) {
        (sign, c) = (compare(a, b), new uint256[](a.length));
        if (sign < 0) (a, b) = (b, a);
        assembly ("memory-safe") {
            let borrow := 0
            for { let i := shl(5, mload(a)) } i { i := sub(i, 32) } {
                let word := sub(mload(add(a, i)), mload(add(b, i)))
                mstore(add(c, i), sub(word, borrow))
                borrow := or(gt(word, mload(add(a, i))), lt(word, borrow))
            }
        }
    }

    // With B = 2^(256 words), a B = a b modulo B - b. The precompile finds that far more cheaply than a loop would.
    function times(uint256[] memory a, uint256[] memory b, uint256 words) private view returns (uint256[] memory) {
        return modexp(a, words, 1, b, words);
    }

    // (a 2^(256 pad))^power modulo 2^(256 words) - b, for b above zero.
    function modexp(uint256[] memory a, uint256 pad, uint256 power, uint256[] memory b, uint256 words)
        private view returns (uint256[] memory c)
    {
        assembly ("memory-safe") {
            c := mload(0x40)
            let size := shl(5, words)
            let base := shl(5, add(mload(a), pad))
            mstore(c, base)
            mstore(add(c, 32), 32)
            mstore(add(c, 64), size)
            calldatacopy(add(c, 96), calldatasize(), base)
            mcopy(add(c, 96), add(a, 32), shl(5, mload(a)))
            let to := add(add(c, 96), base)
            mstore(to, power)
            mstore(add(to, 32), not(0))
            for { let i := 32 } lt(i, size) { i := add(i, i) } { mcopy(add(add(to, 32), i), add(to, 32), i) }
            to := add(to, sub(size, shl(5, mload(b))))
            let borrow := 0
            for { let i := shl(5, mload(b)) } i { i := sub(i, 32) } {
                mstore(add(to, i), sub(sub(0, mload(add(b, i))), borrow))
                borrow := or(borrow, gt(mload(add(b, i)), 0))
            }
            if iszero(staticcall(gas(), 5, c, add(add(base, size), 128), add(c, 32), size)) { revert(0, 0) }
            mstore(c, words)
            mstore(0x40, add(add(c, 32), size))
        }
    }
}
