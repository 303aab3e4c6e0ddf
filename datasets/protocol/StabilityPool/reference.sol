// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {FullMath} from "src/FullMath.sol";
import {IERC20} from "src/IERC20.sol";
import {Wide, WideMath} from "src/WideMath.sol";

// A running product says what is left of a deposit, and running sums say what it has earned. An account can withdraw
// all but a fraction of a unit from 2^128, and that fraction can then earn 2^128, so all need about 300 bits.
//
// The product is a mantissa in [1/2, 1) times 2^-exponent. A deposit's weight is its size over the mantissa, and the
// sums are earnings per weight. Both count in units of some exponent. The gas budgets are met in four ways:
// - An account keeps no copy of the product or the sums, only its earnings less weight times sum, modulo 2^160.
// - A sum is one endless binary number. Its lowest bits are in a fixed place, and the others in limbs that are written
//   once. However old a deposit is, at most three limbs matter to it.
// - What only liquidations change is recorded by the next liquidation, and not at the hour when deposits join.
// - An hour's first deposit pays for the slots of its record, so the first call after the hour only overwrites them.
//
// Every quantity is a lower bound of the ideal one. "Qn" marks a number with n binary places.
contract StabilityPool {
    using WideMath for Wide;

    uint256 private constant MAX = type(uint128).max;
    uint256 private constant COLLATERAL = 0;
    uint256 private constant REWARD = 1;
    // A limb is split off each time the exponent reaches a multiple of this.
    uint256 private constant LIMB = 192;
    // A wipe-out counts as shrinking by this many bits, which leaves nothing of any weight.
    uint256 private constant WIPE_OUT = 320;

    // The order keeps every slot non-zero, as a slot that holds zero is dear to write.
    struct Pool {
        uint128 active;
        uint40 updatedAt;
        uint32 streamLeft; // seconds
        uint48 exponent;
        uint128 waiting;
        uint32 era; // the number of liquidations so far
        uint72 inverseHi; // of the mantissa, Q320; kept alongside it to spare a wide division
        uint192 rate; // per second, Q64
        uint64 mantissaHi; // Q320
    }

    // The pool as of now, and the hour at which deposits joined if that is not stored yet.
    struct Present {
        Pool pool;
        Wide rewardSum;
        uint256 hour;
        Wide rewardSumAtHour;
    }

    // A sum can never grow by more than 2^296 in the units of a given exponent, so records keep only its low 304 bits.
    struct Join {
        uint256 rewardLo;
        uint48 rewardHi;
        uint32 era;
    }

    struct Era {
        uint256 inverseLo;
        uint256 collateralLo;
        uint72 inverseHi;
        uint48 collateralHi;
        uint48 exponent;
    }

    // The first deposit makes all four slots non-zero, so that later calls only overwrite them.
    struct Account {
        uint128 waiting;
        uint32 joinsAt; // in hours
        uint48 exponent;
        uint32 era;
        uint248 weightLo; // Q168
        uint8 parity; // of activeOf in that era: 1 if odd, else 2
        uint56 weightHi;
        int200 collateral; // Q40, less weight times sum
        int200 reward;
    }

    // An account's two deposits: the one that it last stored, and the one that has joined since, if any.
    struct Position {
        Account account;
        Wide weight;
        uint256 joined;
        Wide joinedWeight;
        uint256 joinedExponent;
        Join join;
    }

    IERC20 private immutable stable;
    IERC20 private immutable collateral;
    IERC20 private immutable reward;
    address private immutable liquidator;
    address private immutable funder;

    Pool private pool;
    uint256 private mantissaLo;
    uint256 private inverseLo;
    uint256 private funded;
    Wide[2] private heads; // Q168 at the current exponent; complemented, so as not to be zero
    mapping(uint256 index => uint256[2]) private limbs;
    mapping(uint256 hour => Join) private joins;
    mapping(uint256 era => Era) private eras;
    mapping(address => Account) private accounts;

    constructor(address stable_, address collateral_, address reward_, address liquidator_, address funder_) {
        stable = IERC20(stable_);
        collateral = IERC20(collateral_);
        reward = IERC20(reward_);
        liquidator = liquidator_;
        funder = funder_;
        pool.updatedAt = uint40(block.timestamp);
        // Any mantissa will do. This one leaves no slot at zero.
        Wide memory mantissa = Wide(5 << 64, 0).div(7);
        Wide memory inverse = Wide(7 << 64, 0).div(5);
        (pool.mantissaHi, mantissaLo) = (uint64(mantissa.hi), mantissa.lo);
        (pool.inverseHi, inverseLo) = (uint72(inverse.hi), inverse.lo);
        setHead(COLLATERAL, Wide(0, 0));
        setHead(REWARD, Wide(0, 0));
    }

    function deposit(uint256 amount) external {
        Present memory t = present();
        require(amount != 0 && amount <= MAX - t.pool.active - t.pool.waiting, "amount");
        Position memory p = position(t, msg.sender);
        p.account.joinsAt = uint32(block.timestamp / 1 hours + 1);
        if (t.pool.waiting == 0) joins[p.account.joinsAt] = Join(1, 1, 0);
        t.pool.waiting += uint128(amount);
        p.account.waiting += uint128(amount);
        settle(t, p, 0, false);
        require(stable.transferFrom(msg.sender, address(this), amount));
    }

    function withdraw(uint256 amount) external {
        require(amount != 0, "amount");
        Present memory t = present();
        Position memory p = position(t, msg.sender);
        uint128 early = uint128(min(amount, p.account.waiting));
        p.account.waiting -= early;
        t.pool.waiting -= early;
        settle(t, p, amount - early, false);
        require(stable.transfer(msg.sender, amount));
    }

    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid) {
        Present memory t = present();
        (collateralPaid, rewardPaid) = settle(t, position(t, msg.sender), 0, true);
        require(collateral.transfer(msg.sender, collateralPaid));
        require(reward.transfer(msg.sender, rewardPaid));
    }

    function liquidate(uint256 debt, uint256 payment) external {
        require(msg.sender == liquidator, "caller");
        Present memory t = present();
        Pool memory p = t.pool;
        require(debt != 0 && debt <= p.active && payment <= MAX, "amount");
        Wide memory sum = head(COLLATERAL);
        eras[p.era] = Era(inverseLo, sum.lo, p.inverseHi, uint48(sum.hi), p.exponent);
        sum = sum.add(perWeight(p, payment << 64));
        uint256 bits = debt == p.active ? WIPE_OUT : shrink(p, p.active - debt);
        setHead(COLLATERAL, slide(COLLATERAL, sum, p.exponent, bits));
        t.rewardSum = slide(REWARD, t.rewardSum, p.exponent, bits);
        p.exponent += uint48(bits);
        p.active -= uint128(debt);
        store(t);
        pool.era++;
        require(collateral.transferFrom(msg.sender, address(this), payment));
        require(stable.transfer(msg.sender, debt));
    }

    function fund(uint256 amount, uint256 duration) external {
        require(msg.sender == funder, "caller");
        require(amount != 0 && amount <= MAX - funded && duration != 0 && duration <= 365 days, "range");
        Present memory t = present();
        funded += amount;
        t.pool.rate = uint192((uint256(t.pool.rate) * t.pool.streamLeft + (amount << 64)) / duration);
        t.pool.streamLeft = uint32(duration);
        store(t);
        require(reward.transferFrom(msg.sender, address(this), amount));
    }

    function waitingOf(address who) external view returns (uint256) {
        return block.timestamp / 1 hours < accounts[who].joinsAt ? accounts[who].waiting : 0;
    }

    function activeOf(address who) external view returns (uint256 shown) {
        Present memory t = present();
        (, shown) = worth(t.pool, position(t, who));
    }

    function collateralOf(address who) external view returns (uint256) {
        Present memory t = present();
        return whole(earned(t, position(t, who), COLLATERAL));
    }

    function rewardOf(address who) external view returns (uint256) {
        Present memory t = present();
        return whole(earned(t, position(t, who), REWARD));
    }

    function totalActive() external view returns (uint256) {
        return present().pool.active;
    }

    function present() private view returns (Present memory t) {
        t.pool = pool;
        t.rewardSum = head(REWARD);
        uint256 hour = t.pool.updatedAt / 1 hours + 1;
        if (t.pool.waiting != 0 && hour * 1 hours <= block.timestamp) {
            stream(t, hour * 1 hours);
            (t.hour, t.rewardSumAtHour) = (hour, t.rewardSum);
            t.pool.active += t.pool.waiting;
            t.pool.waiting = 0;
        }
        stream(t, block.timestamp);
    }

    function stream(Present memory t, uint256 until) private view {
        Pool memory p = t.pool;
        uint256 time = min(until - p.updatedAt, p.streamLeft);
        p.updatedAt = uint40(until);
        if (p.active == 0) return;
        p.streamLeft -= uint32(time);
        t.rewardSum = t.rewardSum.add(perWeight(p, p.rate * time));
    }

    function store(Present memory t) private {
        if (t.hour != 0) joins[t.hour] = Join(t.rewardSumAtHour.lo, uint48(t.rewardSumAtHour.hi), t.pool.era);
        pool = t.pool;
        setHead(REWARD, t.rewardSum);
    }

    // What sharing out `amount` (Q64) adds to a sum.
    function perWeight(Pool memory p, uint256 amount) private view returns (Wide memory) {
        return Wide(p.mantissaHi, mantissaLo).mul(amount).div(p.active).shr(216);
    }

    // Multiplies the product by left / active, and returns by how much the exponent must grow.
    function shrink(Pool memory p, uint256 left) private returns (uint256 bits) {
        for (uint256 step = 64; step != 0; step >>= 1) {
            if (left << (bits + step) <= p.active) bits += step;
        }
        Wide memory x = Wide(p.mantissaHi, mantissaLo).mul(left << bits);
        if (x.hi >> 63 < p.active) (x, bits) = (x.add(x), bits + 1);
        x = x.div(p.active);
        (p.mantissaHi, mantissaLo) = (uint64(x.hi), x.lo);
        x = Wide(p.inverseHi, inverseLo).mul(p.active).div(left).shr(bits);
        (p.inverseHi, inverseLo) = (uint72(x.hi), x.lo);
    }

    // Moves a head to an exponent that is `bits` larger. A limb takes all above the low 296 bits. It overlaps the limb
    // before it, so no carry ever has to reach that one.
    function slide(uint256 kind, Wide memory sum, uint256 at, uint256 bits) private returns (Wide memory) {
        uint256 end = at + bits;
        for (uint256 i = at / LIMB + 1; i * LIMB <= end; i++) {
            sum = sum.shl(i * LIMB - at);
            limbs[i][kind] = sum.hi >> 40;
            sum.hi = uint40(sum.hi);
            at = i * LIMB;
        }
        return sum.shl(end - at);
    }

    // The sum in the units of the earlier exponent `from`, less the limbs that were split off by then.
    function sumAt(Present memory t, uint256 kind, uint256 from) private view returns (Wide memory sum) {
        unchecked {
            uint256 first = from / LIMB;
            uint256 at = t.pool.exponent;
            if (at / LIMB < first + 3) sum = kind == REWARD ? t.rewardSum : head(kind);
            for (uint256 i = min(at / LIMB, first + 3); i > first; i--) {
                sum = sum.shr(at - i * LIMB);
                sum.hi += limbs[i][kind] << 40;
                at = i * LIMB;
            }
            return sum.shr(at - from);
        }
    }

    function head(uint256 kind) private view returns (Wide memory sum) {
        Wide storage stored = heads[kind];
        (sum.hi, sum.lo) = (~stored.hi, ~stored.lo);
    }

    function setHead(uint256 kind, Wide memory sum) private {
        heads[kind] = Wide(~sum.hi, ~sum.lo);
    }

    function position(Present memory t, address who) private view returns (Position memory p) {
        Account memory a = p.account = accounts[who];
        p.weight = Wide(a.weightHi >> 8, uint256(a.weightHi) << 248 | a.weightLo);
        if (a.waiting == 0 || block.timestamp / 1 hours < a.joinsAt) return p;
        (p.joined, a.waiting) = (a.waiting, 0);
        if (a.joinsAt != t.hour) p.join = joins[a.joinsAt];
        else p.join = Join(t.rewardSumAtHour.lo, uint48(t.rewardSumAtHour.hi), t.pool.era);
        Era storage era = eras[p.join.era];
        bool current = p.join.era == t.pool.era;
        Wide memory inverse = current ? Wide(t.pool.inverseHi, inverseLo) : Wide(era.inverseHi, era.inverseLo);
        p.joinedWeight = inverse.mul(p.joined).shr(152);
        p.joinedExponent = current ? t.pool.exponent : era.exponent;
    }

    // The active deposit (Q168), and what activeOf shows. Rounding may take the first just under a whole number,
    // which must not show before the next liquidation.
    function worth(Pool memory q, Position memory p) private view returns (Wide memory size, uint256 shown) {
        Wide memory mantissa = Wide(q.mantissaHi, mantissaLo);
        size = scale(p.weight, mantissa).shr(q.exponent - p.account.exponent);
        shown = size.shr(168).lo;
        if (p.account.era == q.era) shown += (shown ^ p.account.parity) & 1;
        if (p.joined == 0) return (size, shown);
        size = size.add(scale(p.joinedWeight, mantissa).shr(q.exponent - p.joinedExponent));
        shown = p.join.era == q.era ? shown + p.joined : size.shr(168).lo;
    }

    // Unclaimed earnings, Q40. The 2 outweighs the rounding of the stored offset and what a wipe-out leaves to earn.
    function earned(Present memory t, Position memory p, uint256 kind) private view returns (int200 total) {
        total = kind == REWARD ? p.account.reward : p.account.collateral;
        unchecked {
            total -= 2;
            if (p.weight.hi | p.weight.lo != 0) total += times(p.weight, sumAt(t, kind, p.account.exponent));
            if (p.joined == 0 || (kind == COLLATERAL && p.join.era == t.pool.era)) return total;
            Wide memory start = kind == REWARD
                ? Wide(p.join.rewardHi, p.join.rewardLo)
                : Wide(eras[p.join.era].collateralHi, eras[p.join.era].collateralLo);
            Wide memory sum = sumAt(t, kind, p.joinedExponent);
            sum = Wide(uint48(sum.hi - start.hi - (sum.lo < start.lo ? 1 : 0)), sum.lo - start.lo);
            total += times(p.joinedWeight, sum);
        }
    }

    // Stores the pool and the caller's account, less `taken` of the active deposit and any whole units claimed.
    function settle(Present memory t, Position memory p, uint256 taken, bool claiming)
        private
        returns (uint256 collateralPaid, uint256 rewardPaid)
    {
        Account memory a = p.account;
        (Wide memory x, uint256 shown) = worth(t.pool, p);
        require(taken <= shown, "amount");
        t.pool.active -= uint128(taken);
        // Adding the complement subtracts, and a deposit that rounding has left below `taken` stops at zero.
        if (taken != 0) x = x.add(Wide(~(taken >> 88), ~(taken << 168))).add(Wide(0, 1));
        x = int256(x.hi) < 0 ? Wide(0, 0) : scale(x, Wide(t.pool.inverseHi, inverseLo));
        (a.collateral, a.reward) = (earned(t, p, COLLATERAL), earned(t, p, REWARD));
        if (claiming) (collateralPaid, rewardPaid) = (whole(a.collateral), whole(a.reward));
        unchecked {
            a.collateral -= int200(uint200(collateralPaid << 40)) + times(x, head(COLLATERAL));
            a.reward -= int200(uint200(rewardPaid << 40)) + times(x, t.rewardSum);
        }
        (a.weightHi, a.weightLo) = (uint56(x.hi << 8 | x.lo >> 248), uint248(x.lo));
        (a.exponent, a.era, a.parity) = (t.pool.exponent, t.pool.era, uint8(2 - ((shown - taken) & 1)));
        accounts[msg.sender] = a;
        store(t);
    }

    // x * y / 2^320, for factors below 2^384.
    function scale(Wide memory x, Wide memory y) private pure returns (Wide memory z) {
        (uint256 low,) = FullMath.mul512(x.lo, y.lo);
        (uint256 hi, uint256 lo) = FullMath.mul512(x.hi, y.lo);
        z = x.mul(y.hi);
        unchecked {
            lo += low;
            z.lo += lo;
            hi += z.hi + (lo < low ? 1 : 0) + (z.lo < lo ? 1 : 0);
        }
        (z.hi, z.lo) = (hi >> 64, hi << 192 | z.lo >> 64);
    }

    // Weight times sum, Q40, modulo 2^160.
    function times(Wide memory weight, Wide memory sum) private pure returns (int200) {
        unchecked {
            return int200(uint200((weight.mul(sum.lo).hi + weight.lo * sum.hi) >> 40));
        }
    }

    function whole(int200 earnings) private pure returns (uint256) {
        return earnings < 0 ? 0 : uint200(earnings) >> 40;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
