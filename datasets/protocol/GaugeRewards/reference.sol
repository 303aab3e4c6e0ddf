// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";

// Only ratios of votes matter, so new votes are doubled each week and old ones left alone. A weight is a floating
// number, band << 112 | units, worth units * 2^(64 * band), with units from 2^48 to 2^112. Zero is no weight.
library Weights {
    // Each band is summed apart and exactly, so that taking a large weight out uncovers the small ones unharmed.
    struct Sum { uint256 used; mapping(uint256 band => uint256) units; }

    function pack(uint256 units, uint256 band) internal pure returns (uint120) {
        if (units == 0) return 0;
        if (units >> 112 != 0) return pack(units >> 64, band + 1);
        if (units >> 48 == 0) return pack(units << 64, band - 1);
        return uint120(band << 112 | units);
    }

    function replace(Sum storage sum, uint256 from, uint256 to) internal {
        if (from != 0 && (sum.units[from >> 112] -= uint112(from)) == 0) sum.used ^= 1 << (from >> 112);
        if (to == 0) return;
        sum.units[to >> 112] += uint112(to);
        sum.used |= 1 << (to >> 112);
    }

    // Bands below the top two are too light to matter to the total.
    function total(Sum storage sum) internal view returns (uint256 units, uint256 band) {
        if (sum.used == 0) return (0, 0);
        band = log2(sum.used);
        units = sum.units[band] + (sum.units[band - 1] >> 64);
    }

    function log2(uint256 x) internal pure returns (uint256 n) {
        for (uint256 step = 128; step != 0; step >>= 1) if (x >> (n | step) != 0) n |= step;
    }
}

// With k = v / s and K = V / S, the boost is 1.75 + 0.75 * (k - K) / (k + K), which is smooth in log k and log K.
// A field holds masses at such ratios, and sums that function over them from a few Chebyshev moments of each cell.
// A cell spans a factor of 16. A point is cell << 44 | place, with a place from 2^40 to 2^44.
library Fields {
    int256 internal constant ONE = 1 << 32;
    int256 internal constant NEAR = 6; // Further than this many cells, the function is constant to within 2^-24.
    int256 private constant MIDDLE = 1 << 42;

    struct Field { mapping(int256 cell => int256[13]) moments; }

    function point(uint256 weight, uint256 staked) internal pure returns (int256) {
        uint256 ratio = (uint256(uint112(weight)) << 80) / staked;
        uint256 digits = Weights.log2(ratio) / 4;
        return int256(((weight >> 112) * 16 + digits) << 44 | ratio >> (digits * 4 - 40));
    }

    // (p - q) / (p + q), where q lies at a place in a cell.
    function lean(int256 p, int256 cell, int256 place) internal pure returns (int256) {
        unchecked {
            int256 gap = (p >> 44) - cell;
            if (gap < -NEAR) return -ONE;
            p %= 1 << 44;
            if (gap < 0) place <<= uint256(-4 * gap);
            else p <<= uint256(4 * gap);
            return (p - place) * ONE / (p + place);
        }
    }

    // Division rounds towards zero, so adding the opposite mass undoes this exactly.
    function add(Field storage field, int256 p, int256 mass) internal {
        int256[13] storage moments = field.moments[p >> 44];
        unchecked {
            int256 t = lean(p, p >> 44, MIDDLE) * 5 / 3; // Within a cell, lean runs from -3/5 to 3/5.
            (int256 last, int256 term) = (t, ONE);
            for (uint256 j; j < 13; j++) {
                moments[j] += mass * term / ONE;
                (last, term) = (term, 2 * t * term / ONE - last);
            }
        }
    }

    // The sum of 3 * mass * (ONE + side * lean(p, its point)), out to `reach` cells where that does not vanish.
    // The coefficients depend on p alone, so in the difference of two readings the errors on older masses cancel.
    function read(Field storage field, int256 p, int256 side, int256 reach) internal view returns (int256 sum) {
        unchecked {
            for (int256 i = -NEAR; i <= reach; i++) {
                int256 cell = (p >> 44) - side * i;
                int256[13] storage moments = field.moments[cell];
                int256 mass = moments[0];
                if (mass == 0) continue;
                sum += mass * ONE + (i > NEAR ? mass * ONE : side * expand(moments, lean(p, cell, MIDDLE)));
            }
            return 3 * sum;
        }
    }

    // Seen from a point that leans by a, a mass at t leans by (a - 0.6 t) / (1 - 0.6 a t). The Chebyshev series of
    // that is geometric, with ratio q, and the further the cell, the sooner it can stop.
    function expand(int256[13] storage moments, int256 a) private view returns (int256 sum) {
        unchecked {
            int256 root = ONE;
            for (uint256 j; j < 4; j++) root = (root + (ONE * ONE - a * a * 9 / 25) / root) / 2;
            int256 q = a * ONE * 3 / (5 * (ONE + root));
            int256 c = (a * a - ONE * ONE) * ONE * 6 / (5 * root * (ONE + root));
            sum = moments[0] * (a + c * q * ONE / (ONE * ONE + q * q));
            for (uint256 j = 1; c * c > 770 ** 2; j++) {
                sum += moments[j] * c;
                c = c * q / ONE;
            }
        }
    }
}

contract GaugeRewards {
    using Weights for Weights.Sum;
    using Fields for Fields.Field;

    // Earnings are stake * level - offset, modulo 2^256, in 2^-152 of a unit.
    struct Position { uint80 stake; uint120 votes; int256 offset; }

    struct Gauge {
        uint80 staked;
        uint120 weight; // Zero unless the gauge is active.
        bool killed;
        int64 point; // V / S
        uint128 power; // The sum of 4 * s * boost, times 2^32.
        uint256 mark; // The index of its band when it was last settled.
        int256 base; // All the masses of the history.
        Weights.Sum votes;
        Fields.Field stakes; // Each stake, at its v / s.
        Fields.Field history; // Income per unit of power, at the V / S of its time.
        mapping(address => Position) positions;
    }

    // A unit of the emission, cut by half of the tolerance so that the series may err either way.
    uint256 private constant SHARED = uint256(1_999_999 << 152) / 2_000_000;

    IToken private immutable stakeToken;
    IToken private immutable rewardToken;
    address private immutable controller;
    uint64 private emissionRate;
    uint64 private updated;
    Weights.Sum private active;
    // Income per unit of weight. With one index for all bands, light gauges' times would swamp the heavy ones'.
    mapping(uint256 band => uint256) private indices;
    mapping(uint256 => Gauge) private gauges;

    modifier onlyController() {
        require(msg.sender == controller, "not the controller");
        _;
    }

    constructor(address stakeToken_, address rewardToken_, address controller_) {
        (stakeToken, rewardToken, controller) = (IToken(stakeToken_), IToken(rewardToken_), controller_);
    }

    function setRate(uint64 rate) external onlyController {
        advance();
        emissionRate = rate;
    }

    function setVotes(uint256 gauge, address account, uint96 votes) external onlyController {
        Gauge storage g = gauges[gauge];
        uint256 week = block.timestamp / 1 weeks;
        Position storage p = g.positions[account];
        change(g, p, p.stake, Weights.pack(uint256(votes) << week % 64, week / 64));
    }

    function setKilled(uint256 gauge, bool killed) external onlyController {
        Gauge storage g = gauges[gauge];
        settle(g);
        g.killed = killed;
        reweigh(g);
    }

    function stake(uint256 gauge, uint256 amount) external {
        require(amount != 0, "no amount");
        require(stakeToken.transferFrom(msg.sender, address(this), amount), "transfer failed");
        Position storage p = gauges[gauge].positions[msg.sender];
        change(gauges[gauge], p, uint80(p.stake + amount), p.votes);
    }

    function unstake(uint256 gauge, uint256 amount) external {
        require(amount != 0, "no amount");
        Position storage p = gauges[gauge].positions[msg.sender];
        change(gauges[gauge], p, uint80(p.stake - amount), p.votes);
        require(stakeToken.transfer(msg.sender, amount), "transfer failed");
    }

    // A claim changes no share, so nothing needs settling.
    function claim(uint256 gauge) external returns (uint256 amount) {
        amount = earned(gauge, msg.sender);
        unchecked { gauges[gauge].positions[msg.sender].offset += int256(amount << 152); }
        rewardToken.mint(msg.sender, amount);
    }

    function earned(uint256 gauge, address account) public view returns (uint256) {
        Gauge storage g = gauges[gauge];
        Position storage p = g.positions[account];
        int256 boost = 4 * Fields.ONE;
        int256 mass = p.stake == 0 ? int256(0) : unsettled(g);
        if (mass != 0 && p.votes != 0) {
            boost += 3 * (Fields.ONE + Fields.lean(Fields.point(p.votes, p.stake), g.point >> 44, g.point % (1 << 44)));
        }
        unchecked {
            // Half a unit is held back, which covers all rounding of the moments, up or down.
            int256 due = worth(g, p) + mass * boost * int256(uint256(p.stake)) - p.offset - (1 << 151);
            return due < 0 ? 0 : uint256(due) >> 152;
        }
    }

    function change(Gauge storage g, Position storage p, uint80 newStake, uint120 votes) private {
        settle(g);
        int256 before = worth(g, p);
        enter(g, p, -1 << 32);
        g.votes.replace(p.votes, votes);
        g.staked = g.staked - p.stake + newStake;
        (p.stake, p.votes) = (newStake, votes);
        enter(g, p, 1 << 32);
        unchecked { p.offset += worth(g, p) - before; }
        reweigh(g);
    }

    function enter(Gauge storage g, Position storage p, int256 scale) private {
        if (p.stake == 0 || p.votes == 0) return;
        g.stakes.add(Fields.point(p.votes, p.stake), scale * int256(uint256(p.stake)));
    }

    // What the position would have earned from the whole history. While it stands, V / S is above 2^-80 of its v / s.
    function worth(Gauge storage g, Position storage p) private view returns (int256 level) {
        if (p.stake == 0) return 0;
        if (p.votes != 0) level = g.history.read(Fields.point(p.votes, p.stake), 1, 21);
        unchecked { return (level + g.base * 4 * Fields.ONE) * int256(uint256(p.stake)); }
    }

    function reweigh(Gauge storage g) private {
        (uint256 units, uint256 band) = g.votes.total();
        uint120 weight = g.killed || g.staked == 0 ? 0 : Weights.pack(units, band);
        active.replace(g.weight, weight);
        g.weight = weight;
        if (weight == 0) return;
        g.mark = indices[weight >> 112];
        g.point = int64(Fields.point(weight, g.staked));
        // Stakers far above V / S hold next to none of the stake, or they would have more than all the votes.
        int256 boosts = g.stakes.read(g.point, -1, Fields.NEAR) / Fields.ONE;
        g.power = uint128(uint256(boosts + 4 * Fields.ONE * int256(uint256(g.staked))));
    }

    function settle(Gauge storage g) private {
        advance();
        int256 mass = unsettled(g);
        if (mass == 0) return;
        g.base += mass;
        g.history.add(g.point, mass);
    }

    function unsettled(Gauge storage g) private view returns (int256) {
        if (g.weight == 0) return 0;
        uint256 band = g.weight >> 112;
        (uint256 step, uint256 top) = growth();
        return int256((indices[band] + (step >> 64 * (top - band)) - g.mark) * uint112(g.weight) / g.power);
    }

    // A gauge more than two bands below the top earns nothing that a unit could show.
    function advance() private {
        (uint256 step, uint256 top) = growth();
        for (uint256 i; step != 0 && i < 3; i++) indices[top - i] += step >> 64 * i;
        updated = uint64(block.timestamp);
    }

    function growth() private view returns (uint256 step, uint256 top) {
        uint256 units;
        (units, top) = active.total();
        if (units != 0) step = (block.timestamp - updated) * emissionRate * SHARED / units;
    }
}
