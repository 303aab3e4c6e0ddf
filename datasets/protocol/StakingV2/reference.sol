// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";
import {StakingV1} from "src/StakingV1.sol";

// V1's totals and accounts are each converted in place when first written, as new slots are dear. Views and
// transactions share one replay in memory, so they cannot disagree. Times count from genesis, and pots are kept in
// units of 1 / CAP wei, so that the most that a second can pay is the total weight.
contract StakingV2 {
    uint256 private constant EPOCH = 7 days;
    uint256 private constant HORIZON = 52;
    uint256 private constant CAP = 100 * 7 days * 7 days;
    uint256 private constant V1_ONE = 1e18;
    uint256 private constant ONE = 1 << 112;
    uint256 private constant WEI = (100 * 7 days * 7 days) << 112; // in a position's `owed`
    uint256 private constant SLACK = 1 << 13; // bounds the error of the series in `spread`
    uint256 private constant CONVERTED = 1 << 31; // in an account's epoch
    // The cap keeps a mark under 2^175. Without its low 48 bits, which are worth under 2e-5 wei, two fit in a word.
    uint256 private constant CUT = 48;
    uint256 private constant HALF = 127;
    uint256 private constant MARKS = 1 << 255;

    // Over V1's totals.
    struct Head {
        uint96 locked;
        uint96 leaving;
        uint32 time;
        bool converted;
        uint96 v1Pot;
        uint160 v1Index;
        uint104 base;
        uint152 left;
    }

    // Over a V1 account.
    struct Position {
        uint96 staked;
        uint96 leaving;
        uint32 epoch;
        uint32 lockEnd;
        uint256 owed; // signed; in storage, less `accrued`, which saves keeping an index and a mark
        uint96 released;
    }

    struct Books {
        uint256 time; // paid up to here
        uint256 base; // the total weight, over EPOCH, to which this epoch falls
        uint256 locked; // what the total weight loses each second
        uint256 leaving;
        uint256 left; // of the current pot
        uint256 index; // reward per unit of weight
        uint256 mark; // the sum of the index over time: what a lock that ends now has added per wei
        uint256 v1Pot; // of the epoch of the switch
        uint256 v1Sharing;
        uint256 v1Index;
        uint256 from; // the epoch at which the replay began
        uint256 closed; // one more than the epoch whose closing index is not yet stored, or zero
        uint256 closing;
        uint256[HORIZON + 1] words; // entries of `epochs` not yet stored, by epochs after `from`
    }

    IToken private immutable token;
    uint256 private immutable genesis;
    uint256 private immutable switchAt;

    Head private head;
    mapping(address => Position) private positions;
    // As in V1, the pot and, above it, the stake that unlocks. Once locks have ended in an epoch, its entry is spent
    // and not zero, so it is a cheap place for their final mark, and for that of the next epoch too.
    mapping(uint256 => uint256) private epochs;
    mapping(uint256 => uint256) private closingIndex; // V1's index before the epoch of the switch, and then V2's
    uint96 private v1Sharing;
    uint160 private index;
    uint256 private mark;

    constructor(address token_, uint256 genesis_, uint256 switchTime) {
        (token, genesis, switchAt) = (IToken(token_), genesis_, switchTime - genesis_);
    }

    function stake(uint256 amount) external {
        require(amount != 0, "nothing to stake");
        (Books memory b, Position memory p) = open();
        p.staked += uint96(amount);
        b.base += amount;
        if (p.lockEnd > p.epoch) addLock(b, p, amount);
        close(b, p);
        require(token.transferFrom(msg.sender, address(this), amount));
    }

    function lock(uint256 duration) external {
        require(duration != 0 && duration <= HORIZON, "bad duration");
        (Books memory b, Position memory p) = open();
        uint256 amount = p.staked;
        require(amount != 0, "nothing to lock");
        require(p.epoch + duration > p.lockEnd, "not an extension");
        if (p.lockEnd > p.epoch) {
            epochs[p.lockEnd] -= amount << 128;
            b.locked -= amount;
            b.base -= amount * (p.lockEnd - p.epoch - 1);
        }
        p.lockEnd = uint32(p.epoch + duration);
        addLock(b, p, amount);
        close(b, p);
    }

    function unstake(uint256 amount) external {
        (Books memory b, Position memory p) = open();
        require(amount != 0 && amount <= p.staked, "bad amount");
        require(p.lockEnd <= p.epoch, "locked");
        p.staked -= uint96(amount);
        p.leaving += uint96(amount);
        b.leaving += amount;
        close(b, p);
    }

    function withdraw() external {
        (Books memory b, Position memory p) = open();
        uint256 amount = p.released;
        p.released = 0;
        close(b, p);
        require(token.transfer(msg.sender, amount));
    }

    function claim() external {
        (Books memory b, Position memory p) = open();
        uint256 amount = payableTo(p);
        p.owed -= amount * WEI;
        close(b, p);
        require(token.transfer(msg.sender, amount));
    }

    function fund(uint256 epoch, uint256 amount) external {
        Books memory b = replay();
        uint256 current = b.time / EPOCH;
        require(amount != 0, "nothing to fund");
        require(epoch >= current && epoch <= current + HORIZON, "bad epoch");
        if (epoch == current) b.left += amount * CAP;
        else epochs[epoch] += amount;
        save(b);
        require(token.transferFrom(msg.sender, address(this), amount));
    }

    function stakeOf(address user) external view returns (uint256) {
        return settled(replay(), user).staked;
    }

    function lockEndOf(address user) external view returns (uint256) {
        return positions[user].lockEnd;
    }

    function withdrawable(address user) external view returns (uint256) {
        return settled(replay(), user).released;
    }

    function earned(address user) external view returns (uint256) {
        return payableTo(settled(replay(), user));
    }

    function totalWeight() external view returns (uint256) {
        Books memory b = replay();
        return b.base * EPOCH + b.locked * (EPOCH - b.time % EPOCH);
    }

    function open() private view returns (Books memory b, Position memory p) {
        b = replay();
        p = settled(b, msg.sender);
    }

    function close(Books memory b, Position memory p) private {
        unchecked { p.owed -= accrued(b, p); }
        p.epoch |= uint32(CONVERTED);
        positions[msg.sender] = p;
        save(b);
    }

    function save(Books memory b) private {
        head = Head(
            uint96(b.locked), uint96(b.leaving), uint32(b.time), true,
            uint96(b.v1Pot), uint160(b.v1Index), uint104(b.base), uint152(b.left)
        );
        (v1Sharing, index, mark) = (uint96(b.v1Sharing), uint160(b.index), b.mark);
        if (b.closed != 0) closingIndex[b.closed - 1] = b.closing;
        unchecked {
            for (uint256 i = min(b.time / EPOCH - b.from, HORIZON); i != 0; i--) {
                uint256 word = b.words[i];
                if (word != 0) epochs[b.from + i] = word;
            }
        }
    }

    function addLock(Books memory b, Position memory p, uint256 amount) private {
        epochs[p.lockEnd] += amount << 128;
        b.locked += amount;
        b.base += amount * (p.lockEnd - p.epoch - 1);
    }

    // ---- The pool. Weights stay under 2^119 and pots under 2^139, so nothing unchecked here can overflow.

    function replay() private view returns (Books memory b) {
        Head memory h = head;
        if (h.converted) {
            (b.time, b.base, b.locked, b.leaving, b.left) = (h.time, h.base, h.locked, h.leaving, h.left);
            (b.index, b.mark, b.v1Pot, b.v1Sharing, b.v1Index) = (index, mark, h.v1Pot, v1Sharing, h.v1Index);
        } else {
            convertPool(b);
        }
        uint256 time = block.timestamp - genesis;
        uint256 from = b.from = b.time / EPOCH;
        uint256 rest = EPOCH - b.time % EPOCH;
        uint256 steps = min(time / EPOCH - from, HORIZON);
        unchecked {
            uint256 half; // the step whose mark can share the word of the step before
            for (uint256 i = 1; i <= steps; i++) {
                pay(b, rest, rest);
                rest = EPOCH;
                if (i == 1 && b.leaving != 0) {
                    (b.closed, b.closing, b.base, b.leaving) = (from + 1, b.index, b.base - b.leaving, 0);
                }
                uint256 word = epochs[from + i];
                b.left += uint128(word) * CAP;
                b.locked -= word >> 128;
                b.base -= b.locked;
                if (word >> 128 == 0) continue;
                if (half == i) b.words[i - 1] |= b.mark >> CUT << HALF;
                else (b.words[i], half) = (MARKS | b.mark >> CUT, i + 1);
            }
            // Past the horizon the weight is constant: whole epochs at the cap, one that empties the pot, then nothing.
            uint256 idle = time / EPOCH - from - steps;
            if (idle != 0 && b.base != 0) {
                uint256 capped = min(idle, b.left / (b.base * EPOCH * EPOCH));
                b.left -= capped * b.base * EPOCH * EPOCH;
                b.index += capped * EPOCH * ONE;
                if (capped < idle) pay(b, EPOCH, EPOCH);
            }
            pay(b, time % EPOCH + rest - EPOCH, rest);
            b.time = time;
        }
    }

    // Pays `span` of the epoch's last `rest` seconds. The weight only falls, so a cap that binds keeps binding.
    function pay(Books memory b, uint256 span, uint256 rest) private pure {
        unchecked {
            uint256 slope = b.locked;
            uint256 left = b.left;
            uint256 weight = b.base * EPOCH + slope * rest;
            uint256 step;
            uint256 bonus;
            if (left != 0 && span != 0) {
                uint256 n = span;
                if (weight * rest >= left) {
                    if ((weight - slope * (n - 1)) * rest < left) n = (weight * rest - left) / (slope * rest) + 1;
                    weight -= slope * n;
                    (step, bonus) = spread(left * n / rest << 112, weight, slope, n);
                    left = left * (rest - n) / rest;
                    n = span - n;
                }
                if (n != 0) {
                    left -= weight * n - slope * (n * (n - 1) >> 1);
                    bonus += step * n + (n * (n + 1) << 111);
                    step += n << 112;
                }
                b.left = left;
            }
            b.mark += b.index * span + bonus;
            b.index += step;
        }
    }

    // Shares `paid` evenly over n seconds, in which the weight falls to `last`. Both results must round down.
    function spread(uint256 paid, uint256 last, uint256 slope, uint256 n) private pure returns (uint256, uint256) {
        unchecked {
            if (slope == 0) return (paid / last, 0);
            uint256 twice = 2 * last + slope * (n + 1); // the mean weight, doubled
            // The mean of 1 / weight, times the mean weight, is atanh(z) / z but for two Euler-Maclaurin terms, as
            // seconds are discrete. `z` holds the square, which is under 1/9.
            uint256 q = (slope << 132) / twice;
            uint256 z = q * n >> 20;
            z = z * z >> 112;
            q = (q << 113) / (ONE - z);
            q = q * q >> 152;
            q = ONE - SLACK - q / 12 + (q * q >> 112) * (ONE + z) / (240 * ONE / 7);
            uint256 power = z;
            for (uint256 k = 3; power > SLACK; k += 6) {
                q += power / k;
                q += (power = power * z >> 112) / (k + 2);
                q += (power = power * z >> 112) / (k + 4);
                power = power * z >> 112;
            }
            q = 2 * paid / twice * q >> 112;
            // Locks get what the closing weight does not, which takes an upper bound on the step.
            last *= q + (q >> 97) + 4;
            return (q, paid > last ? (paid - last) / slope : 0);
        }
    }

    function convertPool(Books memory b) private view {
        StakingV1.Totals storage stored;
        assembly { stored.slot := head.slot }
        StakingV1.Totals memory t = stored;
        uint256 last = switchAt / EPOCH;
        uint256 pot = t.carry;
        (b.time, b.v1Index, b.v1Sharing, b.leaving) = (switchAt, t.index, t.active + t.leaving, t.leaving);
        unchecked {
            // V1's own rounding decides these epochs. Past the horizon its carry is too small, or has no takers.
            for (uint256 e = t.epoch; e < last && e <= t.epoch + HORIZON; e++) {
                pot += uint128(epochs[e]);
                if (b.v1Sharing != 0) {
                    b.v1Index += pot * V1_ONE / b.v1Sharing;
                    pot = pot * V1_ONE % b.v1Sharing / V1_ONE;
                }
                if (e == t.epoch) (b.closed, b.closing) = (e + 1, b.v1Index);
                (b.v1Sharing, b.leaving) = (t.active + t.joining, 0);
            }
            b.v1Pot = pot + uint128(epochs[last]);
            b.left = b.v1Pot * (CAP / EPOCH) * (b.v1Sharing == 0 ? EPOCH : EPOCH - switchAt % EPOCH);
            (uint256 locked, uint256 base) = (0, b.leaving + t.active + t.joining);
            for (uint256 e = t.epoch + HORIZON; e > last; e--) {
                base += locked;
                locked += epochs[e] >> 128;
            }
            (b.locked, b.base) = (locked, base);
        }
    }

    // ---- A user. `accrued` may wrap, but what is owed is a difference that fits.

    function settled(Books memory b, address user) private view returns (Position memory p) {
        p = positions[user];
        if (p.epoch < CONVERTED) convertAccount(b, p, user);
        else p.epoch -= uint32(CONVERTED);
        uint256 current = b.time / EPOCH;
        unchecked {
            if (p.lockEnd > p.epoch && p.lockEnd <= current) p.owed += p.staked * finalMark(b, p.lockEnd);
            if (p.epoch != current && p.leaving != 0) {
                p.owed += p.leaving * EPOCH * closingOf(b, p.epoch);
                (p.released, p.leaving) = (p.released + p.leaving, 0);
            }
            p.epoch = uint32(current);
            p.owed += accrued(b, p);
        }
    }

    function accrued(Books memory b, Position memory p) private pure returns (uint256 sum) {
        unchecked {
            sum = (p.staked + p.leaving) * EPOCH * b.index;
            if (p.lockEnd > p.epoch) sum += p.staked * (b.mark + b.index * (p.lockEnd * EPOCH - b.time));
        }
    }

    // The account as it stood at the switch, when the index and the mark were zero.
    function convertAccount(Books memory b, Position memory p, address user) private view {
        Position storage position = positions[user];
        StakingV1.Account storage stored;
        assembly { stored.slot := position.slot }
        StakingV1.Account memory a = stored;
        p.epoch = uint32(switchAt / EPOCH);
        if (a.epoch < p.epoch && (a.joining != 0 || a.leaving != 0)) {
            creditAsV1(a, closingOf(b, a.epoch));
            p.released += a.leaving;
            (a.active, a.joining, a.leaving) = (a.active + a.joining, 0, 0);
        }
        creditAsV1(a, b.v1Index);
        (p.staked, p.leaving, p.owed) = (a.active + a.joining, a.leaving, a.owed * WEI);
        uint256 sharing = a.active + a.leaving;
        if (sharing != 0) p.owed += b.v1Pot * (WEI / EPOCH) * (switchAt % EPOCH) / b.v1Sharing * sharing;
    }

    function creditAsV1(StakingV1.Account memory a, uint256 to) private pure {
        a.owed += uint96((a.active + a.leaving) * (to - a.index) / V1_ONE);
        a.index = uint160(to);
    }

    function closingOf(Books memory b, uint256 epoch) private view returns (uint256) {
        return epoch + 1 == b.closed ? b.closing : closingIndex[epoch];
    }

    function finalMark(Books memory b, uint256 epoch) private view returns (uint256) {
        uint256 word = epoch > b.from ? b.words[epoch - b.from] : epochs[epoch];
        if (word < MARKS) word = (epoch > b.from ? b.words[epoch - b.from - 1] : epochs[epoch - 1]) >> HALF;
        return word % (1 << HALF) << CUT;
    }

    // A final mark is cut short, which can leave a user a sliver below zero.
    function payableTo(Position memory p) private pure returns (uint256) {
        return int256(p.owed) < 0 ? 0 : p.owed / WEI;
    }

    function min(uint256 x, uint256 y) private pure returns (uint256) {
        return x < y ? x : y;
    }
}
