// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {WideMath} from "src/WideMath.sol";

/// @notice A three-coin stable-swap market whose results are exactly rounded.
/// @dev Notation: A is amp, B is A - 1, f is the fee as a fraction, and "Qn" means scaled by 2^n.
/// `old` and `next` are the states before and after a trade.
contract StablePool {
    uint256 private constant MAX = (1 << 112) - 1;
    uint256 private constant MILLION = 1_000_000;
    uint256 private constant ONE = 1 << 126;
    // 15! * 2^210. The moduli j * STRIDE + 1, for j from 1 to 16, are pairwise coprime.
    uint256 private constant STRIDE = 1307674368000 << 210;

    IERC20 private immutable COIN0;
    IERC20 private immutable COIN1;
    IERC20 private immutable COIN2;
    uint256 private immutable AMP;
    uint256 private immutable FEE;

    // The four quantities, 128 bits to each.
    uint256 private packed01;
    uint256 private packed23;

    mapping(address => uint256) public sharesOf;

    constructor(address[3] memory coins, uint256 amp, uint256 fee) {
        require(coins[0] != coins[1] && coins[0] != coins[2] && coins[1] != coins[2], "coins");
        require(amp >= 1 && amp <= MILLION, "amp");
        require(fee <= MILLION / 2, "fee");
        COIN0 = IERC20(coins[0]);
        COIN1 = IERC20(coins[1]);
        COIN2 = IERC20(coins[2]);
        AMP = amp;
        FEE = fee;
    }

    function initialize(uint256[4] calldata amounts) external {
        require(packed23 == 0, "initialized");
        for (uint256 i; i < 4; i++) _inRange(amounts[i]);
        _store(amounts);
        sharesOf[msg.sender] = amounts[3];
        _move(COIN0, -int256(amounts[0]));
        _move(COIN1, -int256(amounts[1]));
        _move(COIN2, -int256(amounts[2]));
    }

    function trade(int256[4] calldata gets, uint256 open, int256 least) external returns (int256 result) {
        uint256[4] memory next;
        (next, result) = _price(gets, open);
        require(result >= least, "least");
        _store(next);

        int256 shares = open == 3 ? result : gets[3];
        if (shares > 0) {
            sharesOf[msg.sender] += uint256(shares);
        } else if (shares < 0) {
            uint256 held = sharesOf[msg.sender];
            uint256 burnt = uint256(-shares);
            require(held >= burnt, "shares");
            sharesOf[msg.sender] = held - burnt;
        }

        _move(COIN0, open == 0 ? result : gets[0]);
        _move(COIN1, open == 1 ? result : gets[1]);
        _move(COIN2, open == 2 ? result : gets[2]);
    }

    function quote(int256[4] calldata gets, uint256 open) external view returns (int256 result) {
        (, result) = _price(gets, open);
    }

    function state() public view returns (uint256[4] memory quantities) {
        uint256 low = packed01;
        uint256 high = packed23;
        quantities[0] = uint128(low);
        quantities[1] = low >> 128;
        quantities[2] = uint128(high);
        quantities[3] = high >> 128;
    }

    // ---------------------------------------------------------------- Bookkeeping

    function _store(uint256[4] memory quantities) private {
        packed01 = quantities[0] | (quantities[1] << 128);
        packed23 = quantities[2] | (quantities[3] << 128);
    }

    /// Pays the caller a positive amount, or takes a negative one.
    function _move(IERC20 coin, int256 amount) private {
        if (amount > 0) {
            require(coin.transfer(msg.sender, uint256(amount)), "transfer");
        } else if (amount < 0) {
            require(coin.transferFrom(msg.sender, address(this), uint256(-amount)), "transferFrom");
        }
    }

    function _inRange(uint256 quantity) private pure returns (uint256) {
        require(quantity != 0 && quantity <= MAX, "range");
        return quantity;
    }

    // ---------------------------------------------------------------- Pricing

    function _price(int256[4] calldata gets, uint256 open)
        private
        view
        returns (uint256[4] memory next, int256 result)
    {
        require(open < 4, "open");
        uint256[4] memory old = state();
        require(old[3] != 0, "not initialized");
        unchecked {
            // A wrapped sum is in range only if the true sum is.
            if (open != 0) next[0] = _inRange(old[0] - uint256(gets[0]));
            if (open != 1) next[1] = _inRange(old[1] - uint256(gets[1]));
            if (open != 2) next[2] = _inRange(old[2] - uint256(gets[2]));
            if (open != 3) next[3] = _inRange(old[3] + uint256(gets[3]));

            uint256 value = _inRange(_solve(old, next, open));
            next[open] = value;
            result = open == 3 ? int256(value) - int256(old[3]) : int256(old[open]) - int256(value);
        }
    }

    /// The least fair reserve, or the greatest fair total of shares. May overwrite next[open].
    function _solve(uint256[4] memory old, uint256[4] memory next, uint256 open) private view returns (uint256) {
        unchecked {
            // The break-even value in Q12, off by less than 1/64.
            uint256 estimate = open == 3 ? _estimateTotal(old, next) : _estimateReserve(old, next, open);
            uint256 nearest = (estimate + 2048) >> 12;
            if (nearest == 0 || ((estimate + 64) & 4095) >= 128) {
                return open == 3 ? estimate >> 12 : (estimate >> 12) + 1;
            }
            require(nearest <= MAX + 1, "range");
            next[open] = nearest;
            if (_isFair(old, next)) return nearest;
            return open == 3 ? nearest - 1 : nearest + 1;
        }
    }

    /// c_i, times a million and both totals of shares: a whole number below 2^244.
    function _counted(uint256[4] memory old, uint256[4] memory next, uint256 i) private view returns (uint256) {
        unchecked {
            uint256 s = next[i] * old[3];
            uint256 r = old[i] * next[3];
            return s > r ? MILLION * s - FEE * (s - r) : MILLION * s;
        }
    }

    // ---------------------------------------------------------------- Estimates: the depth

    /// D(x, y, w) in Q136, with a relative error below 2^-124.
    function _depth(uint256 x, uint256 y, uint256 w) private view returns (uint256) {
        unchecked {
            uint256 sum = x + y + w;
            // With the least amount in x, the quotients below keep their precision and fit in a word.
            if (y < x) (x, y) = (y, x);
            if (w < x) (x, w) = (w, x);
            uint256 p = y * w;
            uint256 q = 27 * AMP * sum * x;

            // About min(S, (27 A S P)^(1/4)), in Q9. The depth is between 0.72 and 1.02 times this.
            uint256 start = WideMath.sqrt(WideMath.sqrt(p << 32) * WideMath.sqrt(q << 4));
            if (start > (sum << 9)) start = sum << 9;

            uint256 alpha = start * start;
            alpha = WideMath.mulDiv(WideMath.mulDiv(alpha, 1 << 200, p), alpha, q) >> 109;
            uint256 beta = ((((start << 127) / sum) * (AMP - 1)) / AMP) >> 9;
            return start * _quarticRoot(alpha, beta);
        }
    }

    /// Solves alpha z^4 + beta z = 1 by Newton's method, in Q127.
    function _quarticRoot(uint256 alpha, uint256 beta) private pure returns (uint256 z) {
        assembly ("memory-safe") {
            z := shl(127, 1)
            for {} 1 {} {
                let cubic := shr(127, mul(shr(127, mul(alpha, shr(127, mul(z, z)))), z))
                let step := sdiv(sub(mul(add(cubic, beta), z), shl(254, 1)), add(shl(2, cubic), beta))
                z := sub(z, step)
                // After a step below 2^-66, only rounding error is left.
                if lt(add(step, shl(61, 1)), shl(62, 1)) { break }
            }
        }
    }

    // ---------------------------------------------------------------- Estimates: a coin is open

    /// The break-even reserve, in Q12. Amounts here are per share, times the new total of shares.
    function _estimateReserve(uint256[4] memory old, uint256[4] memory next, uint256 open)
        private
        view
        returns (uint256 y)
    {
        unchecked {
            uint256 d = _depth(old[0], old[1], old[2]);
            // No reserves in range are this deep.
            require(((d >> 136) * next[3]) / old[3] < (1 << 114), "range");
            d = WideMath.mulDiv(d, next[3], old[3]);
            // Every reserve counts for at least 1/2, so here a single unit is enough.
            if (d <= (1 << 136)) return 0;

            uint256 a = _counted(old, next, (open + 1) % 3);
            uint256 b = _counted(old, next, (open + 2) % 3);
            uint256 scale = MILLION * old[3];
            a = WideMath.mulDiv(a, 1 << 143, scale);
            b = WideMath.mulDiv(b, 1 << 143, scale);
            y = _thirdAmount(d, a, b);

            // Add the fee on any rise.
            uint256 r = ((old[open] * next[3]) << 12) / old[3];
            if (y > r) y = r + ((y - r) * MILLION) / (MILLION - FEE);
        }
    }

    /// The y (Q12) with D(a, b, y) = d, for a and b in Q143 and d in Q136.
    /// It solves y^2 + h y = k, where h = a + b - B d / A and k = d^4 / (27 A a b).
    function _thirdAmount(uint256 d, uint256 a, uint256 b) private view returns (uint256) {
        unchecked {
            if (a < b) (a, b) = (b, a);
            // These quotients overflow only if y is far out of range.
            uint256 k = WideMath.mulDiv(d, d, a); // Q129
            k = WideMath.mulDiv(k, d >> 58, b); // Q64
            k = WideMath.mulDiv(k, d, (27 * AMP) << 176); // Q24
            require(k < (1 << 250), "range");
            int256 h = (int256((a + b) >> 7) - int256(d - d / AMP)) >> 124; // Q12
            return uint256(int256(WideMath.sqrt(uint256(h * h) + 4 * k)) - h) >> 1;
        }
    }

    // ---------------------------------------------------------------- Estimates: shares are open

    /// The break-even total of shares, in Q12. It is the total without a fee, divided by some z from 1 to 2.
    /// With X the new reserves and S their sum, z solves
    ///     sum(sigma_i w_i) = beta + (1 - beta) / (w_0 w_1 w_2),    w_i = z - f max(0, z - rho_i),
    /// where sigma_i = X_i / S, beta = B D(X) / (A S), and coin i starts to pay the fee at z = rho_i.
    function _estimateTotal(uint256[4] memory old, uint256[4] memory next) private view returns (uint256) {
        unchecked {
            uint256 d = _depth(next[0], next[1], next[2]);
            uint256 feeless = _depth(old[0], old[1], old[2]);
            // Q140. It overflows only if the total is far out of range.
            feeless = WideMath.mulDiv(d, old[3] << 140, feeless);
            require(feeless >= (1 << 139), "range");

            uint256 sum = next[0] + next[1] + next[2];
            uint256 a = _kink(old[0], next[0], old[3], feeless, sum);
            uint256 b = _kink(old[1], next[1], old[3], feeless, sum);
            uint256 c = _kink(old[2], next[2], old[3], feeless, sum);
            // At break-even the three cannot all rise, so only the two lowest kinks matter.
            if (a > b) (a, b) = (b, a);
            if (b > c) b = c;
            if (a > b) (a, b) = (b, a);

            uint256 beta = (((d / sum) * (AMP - 1)) / AMP) >> 10;
            return (feeless / _feeFactor(a, b, beta)) >> 2;
        }
    }

    /// A coin's rho in the high bits and its sigma in the low 126, both in Q126. A rho out of reach becomes 4.
    function _kink(uint256 oldReserve, uint256 newReserve, uint256 oldTotal, uint256 feeless, uint256 sum)
        private
        pure
        returns (uint256)
    {
        unchecked {
            uint256 scale = newReserve * oldTotal;
            uint256 rho = 4 * ONE;
            if ((feeless >> 139) * oldReserve < 8 * scale) rho = WideMath.mulDiv(feeless, oldReserve, scale) >> 14;
            return (rho << 126) | ((newReserve << 126) / sum);
        }
    }

    /// Finds z, in Q126. Between kinks the equation reads
    ///     slope z - level - pull / (z (z + o1) (z + o2)) = 0.
    /// The left side rises and is concave, also across kinks, so Newton's method climbs to the root from z = 1.
    function _feeFactor(uint256 kink, uint256 laterKink, uint256 beta) private view returns (uint256 z) {
        unchecked {
            uint256 level = beta << 126; // Q252, in two's complement
            uint256 pull = ONE - beta;
            uint256 slope = ONE;
            uint256 o1;
            uint256 o2;
            uint256 step;
            z = ONE;
            do {
                while (z > (kink >> 126)) {
                    uint256 cut = ((kink & (ONE - 1)) * FEE) / MILLION;
                    slope -= cut;
                    level -= cut * (kink >> 126);
                    pull = (pull * MILLION) / (MILLION - FEE);
                    o2 = o1;
                    o1 = ((kink >> 126) * FEE) / (MILLION - FEE);
                    kink = laterKink;
                    laterKink = type(uint256).max;
                }
                assembly ("memory-safe") {
                    let g := div(shl(126, pull), z)
                    g := div(shl(126, g), add(z, o1))
                    g := shl(126, div(shl(126, g), add(z, o2)))
                    let lack := sub(add(g, level), mul(slope, z))
                    g := add(div(g, z), add(div(g, add(z, o1)), div(g, add(z, o2))))
                    step := mul(sgt(lack, 0), div(lack, add(slope, g)))
                }
                z += step;
            } while (step >= 16);
        }
    }

    // ---------------------------------------------------------------- The exact test

    /// Whether D(c) >= D(r), exactly. With d = D(r), eliminating d^4 turns this into
    ///     B d (Pc - Pr) <= A n,    n = Pc Sc - Pr Sr.
    /// That compares d with a fraction. Putting the fraction into the quartic of r gives the sign of
    ///     Z = A^3 n^4 + 27 B^4 Pc Pr (Sc - Sr) (Pc - Pr)^3.
    /// If Sc <= Sr, the trade is fair when n >= 0 and Z >= 0. Otherwise it is fair when n >= 0 or Z <= 0.
    function _isFair(uint256[4] memory old, uint256[4] memory next) private view returns (bool) {
        unchecked {
            uint256[11] memory v;
            v[0] = _counted(old, next, 0);
            v[1] = _counted(old, next, 1);
            v[2] = _counted(old, next, 2);
            v[3] = v[0] + v[1] + v[2];
            uint256 scale = MILLION * next[3];
            v[4] = old[0] * scale;
            v[5] = old[1] * scale;
            v[6] = old[2] * scale;
            v[7] = v[4] + v[5] + v[6];
            bool sumRises = v[3] > v[7];
            v[8] = sumRises ? v[3] - v[7] : v[7] - v[3];
            v[9] = AMP ** 3;
            v[10] = 27 * (AMP - 1) ** 4;

            // |n| < 2^978 and |Z| < 2^3991. Four moduli span over 2^1005, and sixteen over 2^4048.
            (uint256[16] memory ns, uint256[16] memory zs) = _residues(v, sumRises);
            if (_notNegative(ns, 4) == sumRises) return sumRises;
            return _notNegative(zs, 16);
        }
    }

    /// The residues of n, and of Z (of -Z if the sum rises).
    /// v holds c_0, c_1, c_2, Sc, r_0, r_1, r_2, Sr, |Sc - Sr|, A^3 and 27 B^4.
    function _residues(uint256[11] memory v, bool sumRises)
        private
        pure
        returns (uint256[16] memory ns, uint256[16] memory zs)
    {
        assembly ("memory-safe") {
            let m := 1
            for { let o := 0 } lt(o, 512) { o := add(o, 32) } {
                m := add(m, STRIDE)
                let prodC := mulmod(mulmod(mload(v), mload(add(v, 32)), m), mload(add(v, 64)), m)
                let prodR := mulmod(mulmod(mload(add(v, 128)), mload(add(v, 160)), m), mload(add(v, 192)), m)
                let n := addmod(mulmod(prodC, mload(add(v, 96)), m), sub(m, mulmod(prodR, mload(add(v, 224)), m)), m)
                mstore(add(ns, o), n)

                n := mulmod(n, n, m)
                n := mulmod(mulmod(n, n, m), mload(add(v, 288)), m)
                if sumRises { n := sub(m, n) }

                let t := add(prodR, sub(m, prodC))
                t := mulmod(mulmod(mulmod(t, t, m), t, m), mulmod(prodC, prodR, m), m)
                t := mulmod(t, mulmod(mload(add(v, 256)), mload(add(v, 320)), m), m)
                mstore(add(zs, o), addmod(n, t, m))
            }
        }
    }

    /// Whether the integer with these first `count` residues is at least zero. Its size must be far below the
    /// product of the moduli. Garner's algorithm gives its mixed-radix digits, and the top digit shows the sign.
    /// Modulo the j-th modulus, the product of the earlier ones has the inverse -j^j STRIDE / (j - 1)!.
    function _notNegative(uint256[16] memory residues, uint256 count) private pure returns (bool answer) {
        uint256[32] memory table; // Pairs of a digit and its modulus, zero until found.
        assembly ("memory-safe") {
            let part := STRIDE
            let m := 1
            let digit := 0
            for { let i := 0 } lt(i, count) {} {
                let j := add(i, 1)
                m := add(m, STRIDE)

                // The value of the digits so far, modulo m, by Horner's rule on two digits at a time.
                digit := 0
                for { let q := add(table, shl(7, shr(1, j))) } gt(q, table) {} {
                    q := sub(q, 128)
                    digit := add(mulmod(digit, mload(add(q, 96)), m), mload(add(q, 64)))
                    digit := add(mulmod(digit, mload(add(q, 32)), m), mload(q))
                }

                digit := addmod(digit, sub(m, mload(add(residues, shl(5, i)))), m)
                digit := mulmod(mulmod(digit, exp(j, j), m), part, m)
                let entry := add(table, shl(6, i))
                mstore(entry, digit)
                mstore(add(entry, 32), m)
                part := div(part, j)
                i := j
            }
            answer := lt(digit, shr(1, m))
        }
    }
}
