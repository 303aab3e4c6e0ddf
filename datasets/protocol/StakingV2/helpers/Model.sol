// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// The new rules, applied to every user in every epoch. Its own error is under 1e-6 wei.
abstract contract Model {
    struct User {
        uint256 staked;
        uint256 lockEnd;
        uint256 leaving;
        uint256 released;
        uint256 reward; // scaled, claimed or not
        uint256 claimed;
    }

    uint256 internal constant GENESIS = 1_700_000_123;
    uint256 internal constant WEEK = 7 days;
    uint256 internal constant AT_CAP = 1e9; // the most that a second pays to a unit of weight, scaled
    uint256 internal constant FINE = 100 * WEEK * WEEK * AT_CAP;
    uint256 private constant UNIT = 1 << 120;

    address[] internal users;
    mapping(address => User) internal model;
    mapping(uint256 => uint256) internal pots;
    uint256 internal left; // scaled
    uint256 internal paidUntil;

    function epochNow() internal view returns (uint256) {
        return (block.timestamp - GENESIS) / WEEK;
    }

    function weightAt(uint256 time, address who) internal view returns (uint256 weight, uint256 slope) {
        User storage u = model[who];
        uint256 end = GENESIS + u.lockEnd * WEEK;
        weight = (u.staked + u.leaving) * WEEK;
        if (end > time) return (weight + u.staked * (end - time), u.staked);
    }

    function totalAt(uint256 time) internal view returns (uint256 total, uint256 slope) {
        for (uint256 i; i < users.length; i++) {
            (uint256 weight, uint256 fall) = weightAt(time, users[i]);
            total += weight;
            slope += fall;
        }
    }

    function portion(uint256 amount, uint256 part, uint256 whole) internal pure returns (uint256) {
        return amount / whole * part + amount % whole * part / whole;
    }

    function advanceModel() internal {
        uint256 first = (paidUntil - GENESIS) / WEEK;
        for (uint256 time = paidUntil; time < block.timestamp;) {
            uint256 epoch = (time - GENESIS) / WEEK;
            if (epoch > first + 53 && epoch < epochNow()) {
                shareQuietEpochs(time, epochNow() - epoch);
                time = GENESIS + epochNow() * WEEK;
                continue;
            }
            uint256 end = GENESIS + (epoch + 1) * WEEK;
            uint256 until = end < block.timestamp ? end : block.timestamp;
            if (left != 0) share(time, until - time, end - time);
            time = until;
            if (time < end) break;
            left += pots[epoch + 1] * FINE;
            for (uint256 i; epoch == first && i < users.length; i++) {
                model[users[i]].released += model[users[i]].leaving;
                model[users[i]].leaving = 0;
            }
        }
        paidUntil = block.timestamp;
    }

    // Whole epochs that no lock and no new pot reaches.
    function shareQuietEpochs(uint256 time, uint256 count) private {
        (uint256 total,) = totalAt(time);
        if (total == 0) return;
        uint256 paid = count * total * WEEK * AT_CAP;
        if (paid > left) paid = left;
        left -= paid;
        for (uint256 i; i < users.length; i++) {
            (uint256 weight,) = weightAt(time, users[i]);
            model[users[i]].reward += portion(paid, weight, total);
        }
    }

    // Pays `span` of the `rest` seconds that the epoch has left. Bisection finds the first that the cap holds back.
    function share(uint256 time, uint256 span, uint256 rest) private {
        (uint256 total, uint256 slope) = totalAt(time);
        uint256 pot = left;
        uint256 free = (total - slope * (span - 1)) * AT_CAP * rest >= pot ? span : 0;
        for (uint256 high = total * AT_CAP * rest >= pot ? span : 0; free < high;) {
            uint256 middle = (free + high) / 2;
            if ((total - slope * middle) * AT_CAP * rest >= pot) free = middle + 1;
            else high = middle;
        }
        if (free != 0) shareFreely(time, free, pot * free / rest, 2 * total - slope * (free - 1), slope);
        if (free != span) shareAtCap(time + free, span - free);
    }

    function shareAtCap(uint256 time, uint256 n) private {
        for (uint256 i; i < users.length; i++) {
            (uint256 weight, uint256 fall) = weightAt(time, users[i]);
            if (weight == 0) continue;
            uint256 amount = (2 * weight - fall * (n - 1)) * n / 2 * AT_CAP;
            model[users[i]].reward += amount;
            left -= amount;
        }
    }

    // `twice` is double the mean total weight of the n seconds.
    function shareFreely(uint256 time, uint256 n, uint256 paid, uint256 twice, uint256 slope) private {
        uint256 ratio = meanRatio(n, twice, slope);
        left -= paid;
        for (uint256 i; i < users.length; i++) {
            (uint256 part, uint256 fall) = weightAt(time, users[i]);
            part = (2 * part - fall * (n - 1)) * ratio / twice;
            if (fall != 0) part -= (ratio - UNIT) * fall / slope;
            model[users[i]].reward += portion(paid, part, UNIT);
        }
    }

    // The arithmetic over the harmonic mean of the n weights, by the continued fraction that the discrete Chebyshev
    // polynomials give. It is exact at depth n - 1, and each level gains over five bits.
    function meanRatio(uint256 n, uint256 twice, uint256 slope) private pure returns (uint256) {
        uint256 z = slope * n * UNIT / twice;
        z = z * z / UNIT;
        uint256 tail;
        for (uint256 k = n > 26 ? 26 : n - 1; k != 0 && z != 0; k--) {
            tail = z * k * k * (n * n - k * k) / (n * n * (4 * k * k - 1)) * UNIT / (UNIT - tail);
        }
        return UNIT * UNIT / (UNIT - tail);
    }
}
