// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";
import {FullMath} from "src/FullMath.sol";

/// Shares an emission among gauges by their votes, and within a gauge by boosted stake.
///
/// Votes are kept as votes * 2^week, which gives the same ratios as halving all of them weekly.
///
/// A "float" is (e << 64) | m with 2^63 <= m < 2^64, and stands for m * 2^(e - 63). Zero is 0.
/// Its "octave" is e. "Qn" is fixed point with n fractional bits.
///
/// With x = v / s and r = V / S, the boost is 1 + 1.5 * x / (x + r). That fraction is interpolated
/// on a grid whose node k is at 2^(k / 2), from the 12 nearest nodes, with an error below 6e-8.
contract GaugeRewards {
    /// A sum of terms x * 2^e with x < 2^96, from which a term can be removed exactly.
    struct Sum {
        uint256 used; // one bit for each bucket that is not zero
        uint256[256] buckets; // bucket b counts in units of 2^(128 * b)
    }

    struct Position {
        uint80 staked;
        uint96 votes;
        uint16 week; // when the votes were set, plus WEEK_OFFSET
        int256 mark; // _boostedIndex at the last change
        int256 credit; // earned up to the last change, less all claims, Q152
    }

    struct Gauge {
        uint80 staked; // S
        uint80 votes; // V, a float
        bool killed;
        uint128 weight; // sum of s * boost with the safety margin, Q36; zero if not active
        uint80 ratio; // V / S, a float
        uint256 mark; // _voteIndex at the last change
        int256 index; // reward per unit of weight, Q120
        Sum voteSum;
        int256[65536] nodes; // the index, spread over the grid by the r of its time
        int256[4096] blocks; // sums of 16 nodes (8 octaves)
        int256[32768] stakes; // stakes, spread over the grid by x, Q36; two signed nodes a slot
        mapping(address => Position) positions;
    }

    uint256 private constant WEEK_OFFSET = 512; // keeps every exponent positive
    uint256 private constant MANTISSA = (1 << 64) - 1;
    uint256 private constant SQRT2 = 0x16A09E667F3BCC908; // Q64
    uint256 private constant MARGIN = 2_000_000; // payouts aim at the middle of the tolerance

    IToken private immutable STAKE_TOKEN;
    IToken private immutable REWARD_TOKEN;
    address private immutable CONTROLLER;

    uint64 private emission;
    uint64 private lastTick;
    uint80 private activeVotes; // a float
    Sum private activeSum;

    /// Entry b: reward per 2^(64 * b) votes, Q128, from the times when the octave of
    /// activeVotes was in [64 * b, 64 * b + 63].
    mapping(uint256 => uint256) private perVote;
    mapping(uint256 => Gauge) private gauges;

    error NotController();
    error BadAmount();
    error TransferFailed();

    modifier onlyController() {
        if (msg.sender != CONTROLLER) revert NotController();
        _;
    }

    constructor(address stakeToken, address rewardToken, address controller) {
        STAKE_TOKEN = IToken(stakeToken);
        REWARD_TOKEN = IToken(rewardToken);
        CONTROLLER = controller;
    }

    // ---------------------------------------------------------------- calls

    function setRate(uint64 rate) external onlyController {
        _tick();
        emission = rate;
    }

    function setVotes(uint256 gauge, address account, uint96 votes) external onlyController {
        Gauge storage g = gauges[gauge];
        Position storage p = g.positions[account];
        _beginGauge(g);
        _beginPosition(g, p);

        _changeSum(g.voteSum, p.votes, p.week, false);
        p.votes = votes;
        p.week = uint16(block.timestamp / 1 weeks + WEEK_OFFSET);
        _changeSum(g.voteSum, votes, p.week, true);
        g.votes = uint80(_readSum(g.voteSum));

        _endPosition(g, p);
        _endGauge(g);
    }

    function setKilled(uint256 gauge, bool killed) external onlyController {
        Gauge storage g = gauges[gauge];
        _beginGauge(g);
        g.killed = killed;
        _endGauge(g);
    }

    function stake(uint256 gauge, uint256 amount) external {
        if (amount == 0) revert BadAmount();
        // Once this succeeds, the amount and all sums of stakes are below 2^80, like the supply.
        if (!STAKE_TOKEN.transferFrom(msg.sender, address(this), amount)) revert TransferFailed();
        Gauge storage g = gauges[gauge];
        Position storage p = g.positions[msg.sender];
        _setStake(g, p, p.staked + uint80(amount));
    }

    function unstake(uint256 gauge, uint256 amount) external {
        Gauge storage g = gauges[gauge];
        Position storage p = g.positions[msg.sender];
        if (amount == 0 || amount > p.staked) revert BadAmount();
        _setStake(g, p, p.staked - uint80(amount));
        if (!STAKE_TOKEN.transfer(msg.sender, amount)) revert TransferFailed();
    }

    function claim(uint256 gauge) external returns (uint256 amount) {
        amount = earned(gauge, msg.sender);
        if (amount != 0) {
            gauges[gauge].positions[msg.sender].credit -= int256(amount << 152);
            REWARD_TOKEN.mint(msg.sender, amount);
        }
    }

    function earned(uint256 gauge, address account) public view returns (uint256) {
        Gauge storage g = gauges[gauge];
        Position storage p = g.positions[account];
        int256 credit = p.credit;
        int256 s = int256(uint256(p.staked));
        if (s != 0) {
            uint256 x = _positionRatio(p);
            int256 gain = _boostedIndex(g, x) - p.mark;
            if (g.weight != 0) gain += _pendingIndex(g) * _boost(x, g.ratio);
            credit += s * gain;
        }
        return credit > 0 ? uint256(credit) >> 152 : 0;
    }

    // ---------------------------------------------------------------- changes

    function _setStake(Gauge storage g, Position storage p, uint80 staked) private {
        _beginGauge(g);
        _beginPosition(g, p);
        g.staked = g.staked - p.staked + staked;
        p.staked = staked;
        _endPosition(g, p);
        _endGauge(g);
    }

    /// Books the gauge's rewards up to now, and takes it out of the active votes.
    function _beginGauge(Gauge storage g) private {
        _tick();
        if (g.weight == 0) return;
        int256 gain = _pendingIndex(g);
        if (gain != 0) {
            g.index += gain;
            _spreadIndex(g, gain);
        }
        uint256 votes = g.votes;
        _changeSum(activeSum, votes & MANTISSA, (votes >> 64) - 63, false);
    }

    /// Weighs the gauge anew and, if it is active, puts it back into the active votes.
    function _endGauge(Gauge storage g) private {
        uint256 votes = g.votes;
        uint256 staked = g.staked;
        if (g.killed || votes == 0 || staked == 0) {
            g.weight = 0;
        } else {
            uint256 r = _float(((votes & MANTISSA) << 160) / staked, (votes >> 64) - 223);
            uint256 weight = (staked << 36) + _extraWeight(g, r);
            g.weight = uint128(weight + weight / MARGIN);
            g.ratio = uint80(r);
            g.mark = _voteIndex(votes);
            _changeSum(activeSum, votes & MANTISSA, (votes >> 64) - 63, true);
        }
        activeVotes = uint80(_readSum(activeSum));
    }

    /// Books the position's earnings, and takes its stake off the grid.
    function _beginPosition(Gauge storage g, Position storage p) private {
        int256 s = int256(uint256(p.staked));
        if (s == 0) return;
        uint256 x = _positionRatio(p);
        p.credit += s * (_boostedIndex(g, x) - p.mark);
        if (x != 0) _spreadStake(g, x, -s);
    }

    /// Starts the position's earnings from now, and puts its stake on the grid.
    function _endPosition(Gauge storage g, Position storage p) private {
        int256 s = int256(uint256(p.staked));
        if (s == 0) return;
        uint256 x = _positionRatio(p);
        p.mark = _boostedIndex(g, x);
        if (x != 0) _spreadStake(g, x, s);
    }

    // ---------------------------------------------------------------- among gauges

    function _tick() private {
        (uint256 entry, uint256 gain) = _pendingPerVote();
        if (gain != 0) perVote[entry] += gain;
        lastTick = uint64(block.timestamp);
    }

    function _pendingPerVote() private view returns (uint256 entry, uint256 gain) {
        uint256 total = activeVotes;
        if (total == 0) return (0, 0);
        entry = total >> 70;
        gain = FullMath.mulDiv(uint256(emission) * (block.timestamp - lastTick), 1 << 191, _inEntryUnits(total));
    }

    /// Reward per vote up to now, in the units of the entry that `votes` falls in. While a gauge
    /// is active, lower entries stand still, and those past these three owe it under 2^-32 in all.
    function _voteIndex(uint256 votes) private view returns (uint256 sum) {
        (uint256 entry, uint256 gain) = _pendingPerVote();
        uint256 first = votes >> 70;
        for (uint256 i = 0; i < 3; ++i) {
            uint256 value = perVote[first + i];
            if (first + i == entry) value += gain;
            sum += value >> (64 * i);
        }
    }

    /// A float divided by the unit of its perVote entry, Q63.
    function _inEntryUnits(uint256 f) private pure returns (uint256) {
        return (f & MANTISSA) << ((f >> 64) & 63);
    }

    /// An active gauge's reward per unit of weight since its last change, Q120.
    function _pendingIndex(Gauge storage g) private view returns (int256) {
        uint256 votes = g.votes;
        return int256(FullMath.mulDiv(_voteIndex(votes) - g.mark, _inEntryUnits(votes), uint256(g.weight) << 35));
    }

    // ---------------------------------------------------------------- within a gauge

    /// v / s as a float. The stake must not be zero.
    function _positionRatio(Position storage p) private view returns (uint256) {
        uint256 votes = p.votes;
        if (votes == 0) return 0;
        return _float((votes << 160) / p.staked, uint256(p.week) - 160);
    }

    /// 1 + 1.5 * x / (x + r), Q32. For a position in the gauge, x / r is at most 2^80.
    function _boost(uint256 x, uint256 r) private pure returns (int256) {
        uint256 ex = x >> 64;
        uint256 er = r >> 64;
        if (x == 0 || er > ex + 40) return int256(1 << 32);
        x &= MANTISSA;
        r &= MANTISSA;
        if (ex >= er) x <<= ex - er;
        else r <<= er - ex;
        return int256((1 << 32) + 3 * ((x << 31) / (x + r)));
    }

    /// Booked reward per unit of stake at ratio x, Q152. For a given x it is exactly linear in
    /// the stored values, so whatever was booked before a mark cancels out in the difference.
    function _boostedIndex(Gauge storage g, uint256 x) private view returns (int256) {
        if (x == 0) return g.index << 32;
        unchecked {
            uint256 e = x >> 64;
            uint256 octave = ((e - 23) >> 3) << 3;
            int256 sum;

            // Far below x the fraction is 1. While the position stands, r is at least x / 2^80.
            for (uint256 b = (e - 84) >> 3; b < (octave >> 3); ++b) {
                sum += g.blocks[b];
            }
            sum <<= 31;

            // Near x it is computed node by node, with 2^e scaled to 2^95. Far above, it is 0.
            x = (x & MANTISSA) << 32;
            uint256 y = uint256(1) << (95 + octave - e);
            for (; octave <= e + 24; ++octave) {
                sum += g.nodes[2 * octave] * int256((x << 31) / (x + y));
                sum += g.nodes[2 * octave + 1] * int256((x << 31) / (x + ((y * SQRT2) >> 64)));
                y <<= 1;
            }
            return (g.index << 32) + 3 * sum;
        }
    }

    /// The sum of s * (boost - 1), Q36. Positions far below r have next to no boost, and those
    /// far above it have next to no stake, because the sum of s * x is at most S * r.
    function _extraWeight(Gauge storage g, uint256 r) private view returns (uint256) {
        unchecked {
            uint256 e = r >> 64;
            int256 m = int256((r & MANTISSA) << 32); // 2^e is scaled to 2^95
            int256 y = int256(1 << 69);
            int256 sum;
            for (uint256 octave = e - 26; octave <= e + 27; ++octave) {
                int256 word = g.stakes[octave];
                if (word != 0) {
                    int256 low = int256(int128(word));
                    sum += (low * y) / (y + m);
                    int256 z = (y * int256(SQRT2)) >> 64;
                    sum += (((word - low) >> 128) * z) / (z + m);
                }
                y <<= 1;
            }
            return sum > 0 ? (uint256(sum) * 3) / 2 : 0;
        }
    }

    function _spreadIndex(Gauge storage g, int256 gain) private {
        (uint256 first, int256[12] memory weights) = _stencil(g.ratio);
        unchecked {
            for (uint256 i = 0; i < 12; ++i) {
                int256 part = (gain * weights[i]) >> 36; // rounds down, negative parts too
                uint256 node = first + i;
                g.nodes[node] += part;
                g.blocks[node >> 4] += part;
            }
        }
    }

    /// Nothing is rounded after the stencil, so -s undoes s exactly.
    function _spreadStake(Gauge storage g, uint256 x, int256 s) private {
        (uint256 first, int256[12] memory weights) = _stencil(x);
        unchecked {
            for (uint256 i = 0; i < 12; ++i) {
                uint256 node = first + i;
                int256 part = (s * weights[i]) << ((node & 1) * 128);
                g.stakes[node >> 1] += part;
            }
        }
    }

    /// The first of the 12 nodes around a float, and their Lagrange weights, Q36.
    function _stencil(uint256 f) private pure returns (uint256 first, int256[12] memory weights) {
        unchecked {
            uint256 place = _gridPlace(f);
            first = (place >> 40) - 5;
            int256 t = int256(place - (first << 40)); // in [5, 6), Q40

            // Weight i is the product of (t - j) / (i - j) over j != i: first j < i, then j > i.
            int256 product = int256(1 << 64);
            for (uint256 i = 0; i < 12; ++i) {
                weights[i] = product;
                product = (product * (t - int256(i << 40))) / int256((i + 1) << 40);
            }
            product = int256(1 << 64);
            for (uint256 n = 1; n <= 12; ++n) {
                uint256 k = 12 - n;
                weights[k] = (weights[k] * product) >> 92;
                product = (product * (int256(k << 40) - t)) / int256(n << 40);
            }
        }
    }

    /// 2 * log2 of a float, Q40.
    function _gridPlace(uint256 f) private pure returns (uint256 place) {
        unchecked {
            place = f >> 64;
            uint256 m = f & MANTISSA;
            for (uint256 i = 0; i < 41; ++i) {
                m = (m * m) >> 63;
                uint256 bit = m >> 64;
                m >>= bit;
                place = (place << 1) | bit;
            }
        }
    }

    // ---------------------------------------------------------------- sums and floats

    /// Adds or removes x * 2^e. Fewer than 2^30 terms keep a bucket below 2^253.
    function _changeSum(Sum storage sum, uint256 x, uint256 e, bool adding) private {
        if (x == 0) return;
        uint256 b = e >> 7;
        x <<= e & 127;
        uint256 value = adding ? sum.buckets[b] + x : sum.buckets[b] - x;
        sum.buckets[b] = value;
        if (value == 0) sum.used &= ~(uint256(1) << b);
        else sum.used |= uint256(1) << b;
    }

    /// The sum as a float.
    function _readSum(Sum storage sum) private view returns (uint256) {
        uint256 used = sum.used;
        if (used == 0) return 0;
        uint256 b = _topBit(used);
        uint256 value = sum.buckets[b];
        if (value >> 120 == 0) {
            b -= 1;
            value = (value << 128) + sum.buckets[b];
        }
        return _float(value + (sum.buckets[b - 1] >> 128), b << 7);
    }

    /// x * 2^e as a float, rounded down. x must not be zero.
    function _float(uint256 x, uint256 e) private pure returns (uint256) {
        uint256 n = _topBit(x);
        return ((e + n) << 64) | ((x << (255 - n)) >> 192);
    }

    function _topBit(uint256 x) private pure returns (uint256 n) {
        for (uint256 step = 128; step != 0; step >>= 1) {
            if ((x >> step) != 0) {
                x >>= step;
                n |= step;
            }
        }
    }
}
