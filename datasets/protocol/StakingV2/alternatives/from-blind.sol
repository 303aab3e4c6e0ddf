// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/3.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IToken} from "./IToken.sol";

// Stake a token and earn more of it by the second. Takes over StakingV1's storage, with no initializer.
//
// Times are seconds since genesis. With p(s) the reward per unit of weight in second s, the pool keeps two sums:
//     perWeight(t) = sum over s < t of p(s)
//     area(t)      = sum over s < t of (t - s) * p(s)
// Stake and notice earn from the first. A lock that ends at T earns the growth of area(t) + (T - t) * perWeight(t).
// The cap on rewards keeps them below 2^-13 and 2^18 for more than 130 years.
contract StakingV2 {
    // V1's totals. Never written again.
    struct Totals {
        uint96 active;
        uint96 joining;
        uint32 epoch;
        uint96 leaving;
        uint160 index;
        uint96 carry;
    }

    // Lies over V1's account. Until MIGRATED is set in `epoch`, the fields hold what V1 left in them.
    struct Account {
        uint96 staked; // V1: active
        uint96 notice; // V1: joining
        uint32 epoch;
        uint32 lockEnd;
        uint256 offset; // unclaimed reward less running(), modulo 2^256. V1: leaving | index << 96
        uint96 released;
        uint96 owed; // unclaimed reward from V1's ended epochs
    }

    struct State {
        uint120 weight;
        uint136 left; // of the current pot, times 2^FRAC
        uint160 perWeight; // times 2^SCALE
        uint96 locked; // locked stake, which is also the fall in weight per second
        uint184 area; // times 2^SCALE
        uint64 time;
        bool started;
    }

    // In memory: V1 as it stands at the switch.
    struct Legacy {
        uint256 epoch; // the last epoch that V1 rolled to
        uint256 first; // the index at the end of that epoch
        uint256 index;
        uint256 pot;
        uint256 sharing;
        uint256 staked;
        uint256 notice;
    }

    // In memory: the pool, brought up to now.
    struct Pool {
        uint256 weight;
        uint256 left;
        uint256 perWeight;
        uint256 locked;
        uint256 area;
        uint256 time;
        uint256 epoch;
        uint256 origin; // the epoch of the stored state
        uint256 reach; // no pot or lock lies more than this many epochs after `origin`
        uint256 notice; // on notice in `origin`
        uint256 closing; // perWeight at the end of `origin`
        uint256[] marks; // marks[i]: the area at the start of epoch origin + i, if locks ended there
        bool started;
        Legacy v1; // only if not started
    }

    // In memory: an account, brought up to now.
    struct User {
        uint256 staked;
        uint256 notice;
        uint256 epoch;
        uint256 lockEnd;
        uint256 reward; // times 2^SCALE, two's complement
        uint256 released;
        uint256 owed;
    }

    uint256 private constant EPOCH = 7 days;
    uint256 private constant HORIZON = 52;
    uint256 private constant ONE = 1e18;
    uint256 private constant CAP = 100 * 604800 ** 2;

    uint256 private constant SCALE = 160;
    uint256 private constant FRAC = 42;
    // 1/16 wei, held back once from each user. It exceeds all the upward rounding that a user can ever get.
    uint256 private constant MARGIN = 1 << 156;

    // A mark is 128 bits: a flag, and the area without its lowest MARK_SHIFT bits.
    uint256 private constant MARK_FLAG = 1 << 127;
    uint256 private constant MARK_SHIFT = 51;

    uint256 private constant MIGRATED = 1 << 31;
    // If V1 was more than this many epochs behind at the switch, the result of rolling it is cached.
    uint256 private constant MAX_REPLAY = 8;

    IToken public immutable token;
    uint256 public immutable genesis;
    uint256 private immutable switchAt;
    uint256 private immutable switchEpoch;

    // V1's slots.
    Totals private totals;
    mapping(address => Account) private accounts;
    // pot | unlocking << 128. Once an epoch after the switch has begun, its slot may be reused for marks: its own in
    // the low half, and the next epoch's in the high half. Such a slot is never zero before, so it is cheap to write.
    mapping(uint256 => uint256) private epochs;
    mapping(uint256 => uint160) private closingIndex;

    // New slots.
    State private state;
    // For the stored state's epoch, the total on notice. For earlier epochs with notices, perWeight at their end.
    mapping(uint256 => uint256) private notices;
    uint160 private cachedIndex;
    uint96 private cachedPot;

    constructor(address token_, uint256 genesis_, uint256 switchTime) {
        token = IToken(token_);
        genesis = genesis_;
        switchAt = switchTime - genesis_;
        switchEpoch = (switchTime - genesis_) / EPOCH;
    }

    // ---------------------------------------------------------------- Interface

    function stake(uint256 amount) external {
        require(amount != 0, "nothing to stake");
        require(token.transferFrom(msg.sender, address(this), amount));
        (Pool memory p, User memory u) = load(msg.sender);
        u.staked += amount;
        p.weight += amount * EPOCH;
        if (u.lockEnd > p.epoch) {
            p.weight += amount * (u.lockEnd * EPOCH - p.time);
            p.locked += amount;
            epochs[u.lockEnd] += amount << 128;
        }
        save(p, u);
    }

    function lock(uint256 duration) external {
        require(duration != 0 && duration <= HORIZON, "bad duration");
        (Pool memory p, User memory u) = load(msg.sender);
        uint256 amount = u.staked;
        uint256 end = p.epoch + duration;
        require(amount != 0, "nothing to lock");
        require(end > u.lockEnd, "not an extension");
        if (u.lockEnd > p.epoch) {
            epochs[u.lockEnd] -= amount << 128;
            p.weight += amount * (end - u.lockEnd) * EPOCH;
        } else {
            p.locked += amount;
            p.weight += amount * (end * EPOCH - p.time);
        }
        epochs[end] += amount << 128;
        u.lockEnd = end;
        save(p, u);
    }

    function unstake(uint256 amount) external {
        (Pool memory p, User memory u) = load(msg.sender);
        require(amount != 0 && amount <= u.staked, "bad amount");
        require(u.lockEnd <= p.epoch, "locked");
        u.staked -= amount;
        u.notice += amount;
        save(p, u);
        notices[p.epoch] += amount; // after save, which may carry over V1's notices
    }

    function withdraw() external {
        (Pool memory p, User memory u) = load(msg.sender);
        uint256 amount = u.released;
        u.released = 0;
        save(p, u);
        require(token.transfer(msg.sender, amount));
    }

    function claim() external {
        (Pool memory p, User memory u) = load(msg.sender);
        uint256 amount = whole(u.reward);
        u.reward -= amount << SCALE;
        amount += u.owed;
        u.owed = 0;
        save(p, u);
        require(token.transfer(msg.sender, amount));
    }

    function fund(uint256 epoch, uint256 amount) external {
        require(amount != 0, "nothing to fund");
        Pool memory p = loadPool();
        require(epoch >= p.epoch && epoch <= p.epoch + HORIZON, "bad epoch");
        require(token.transferFrom(msg.sender, address(this), amount));
        if (epoch == p.epoch) p.left += amount << FRAC;
        else epochs[epoch] += amount;
        savePool(p);
    }

    function stakeOf(address user) external view returns (uint256) {
        Account storage a = accounts[user];
        if (a.epoch >= MIGRATED) return a.staked;
        return uint256(a.staked) + a.notice;
    }

    function lockEndOf(address user) external view returns (uint256) {
        return accounts[user].lockEnd;
    }

    function withdrawable(address user) external view returns (uint256) {
        (, User memory u) = load(user);
        return u.released;
    }

    function earned(address user) external view returns (uint256) {
        (, User memory u) = load(user);
        return u.owed + whole(u.reward);
    }

    function totalWeight() external view returns (uint256) {
        return loadPool().weight;
    }

    // ---------------------------------------------------------------- Accounts

    function load(address user) private view returns (Pool memory, User memory) {
        Pool memory p = loadPool();
        User memory u;
        {
            Account storage a = accounts[user];
            u.staked = a.staked;
            u.notice = a.notice;
            u.epoch = a.epoch;
            u.lockEnd = a.lockEnd;
            u.reward = a.offset;
            u.released = a.released;
            u.owed = a.owed;
        }
        if (u.epoch >= MIGRATED) u.epoch -= MIGRATED;
        else if (p.started) migrate(u, legacy(true));
        else migrate(u, p.v1);

        unchecked {
            if (u.notice != 0 && u.epoch < p.epoch) {
                uint256 closing = u.epoch == p.origin ? p.closing : notices[u.epoch];
                u.reward += EPOCH * u.notice * closing;
                u.released += u.notice;
                u.notice = 0;
            }
            if (u.lockEnd > u.epoch && u.lockEnd <= p.epoch) u.reward += u.staked * areaAt(p, u.lockEnd);
            u.reward += running(p, u);
        }
        return (p, u);
    }

    function save(Pool memory p, User memory u) private {
        savePool(p);
        uint256 base = running(p, u);
        Account storage a = accounts[msg.sender];
        a.staked = uint96(u.staked);
        a.notice = uint96(u.notice);
        a.epoch = uint32(p.epoch | MIGRATED);
        a.lockEnd = uint32(u.lockEnd);
        unchecked {
            a.offset = u.reward - base;
        }
        a.released = uint96(u.released);
        a.owed = uint96(u.owed);
    }

    // A quantity, modulo 2^256, that grows by exactly what the user's present position earns.
    function running(Pool memory p, User memory u) private pure returns (uint256 sum) {
        unchecked {
            sum = EPOCH * (u.staked + u.notice) * p.perWeight;
            if (u.lockEnd > p.epoch) sum += u.staked * (p.area + (u.lockEnd * EPOCH - p.time) * p.perWeight);
        }
    }

    // The area at the start of an epoch in which locks ended.
    function areaAt(Pool memory p, uint256 epoch) private view returns (uint256) {
        uint256 mark;
        if (epoch > p.origin) {
            mark = p.marks[epoch - p.origin];
        } else {
            mark = epochs[epoch - 1] >> 128; // an `unlocking` amount is too small to have the flag
            if (mark < MARK_FLAG) mark = epochs[epoch];
        }
        return (mark & (MARK_FLAG - 1)) << MARK_SHIFT;
    }

    function whole(uint256 reward) private pure returns (uint256) {
        return int256(reward) > 0 ? reward >> SCALE : 0;
    }

    // ---------------------------------------------------------------- Pool

    function loadPool() private view returns (Pool memory p) {
        if (state.started) {
            p.started = true;
            p.weight = state.weight;
            p.left = state.left;
            p.perWeight = state.perWeight;
            p.locked = state.locked;
            p.area = state.area;
            p.time = state.time;
            p.origin = p.time / EPOCH;
            p.reach = HORIZON;
            p.notice = notices[p.origin];
        } else {
            begin(p);
        }
        uint256 time = block.timestamp - genesis;
        p.epoch = time / EPOCH;
        if (p.epoch > p.origin) crossEpochs(p);
        if (time > p.time) {
            accrue(p, time - p.time, EPOCH - (p.time % EPOCH));
            p.time = time;
        }
    }

    function savePool(Pool memory p) private {
        if (!p.started && switchEpoch - p.v1.epoch > MAX_REPLAY) {
            cachedIndex = uint160(p.v1.index);
            cachedPot = uint96(p.v1.pot);
        }
        if (p.notice != 0) {
            if (p.epoch > p.origin) notices[p.origin] = p.closing;
            else if (!p.started) notices[p.origin] = p.notice;
        }
        unchecked {
            uint256[] memory marks = p.marks;
            for (uint256 i = 1; i + 1 < marks.length; ++i) {
                uint256 mark = marks[i];
                if (mark != 0) {
                    epochs[p.origin + i] = mark | (marks[i + 1] << 128);
                    ++i;
                }
            }
        }
        state.weight = uint120(p.weight);
        state.left = uint136(p.left);
        state.perWeight = uint160(p.perWeight);
        state.locked = uint96(p.locked);
        state.area = uint184(p.area);
        state.time = uint64(p.time);
        state.started = true;
    }

    // Brings the pool to the start of the current epoch.
    function crossEpochs(Pool memory p) private view {
        unchecked {
            uint256 origin = p.origin;
            uint256 count = p.epoch - origin;
            if (count > p.reach) count = p.reach;
            uint256[] memory marks = new uint256[](count + 2);
            p.marks = marks;

            {
                uint256 rest = EPOCH - (p.time % EPOCH);
                accrue(p, rest, rest);
            }
            p.closing = p.perWeight;
            p.weight -= EPOCH * p.notice;

            for (uint256 i = 1;; ++i) {
                uint256 word = epochs[origin + i];
                p.left += uint256(uint128(word)) << FRAC;
                word >>= 128;
                if (word != 0) {
                    p.locked -= word;
                    marks[i] = (p.area >> MARK_SHIFT) | MARK_FLAG;
                }
                if (i == count) break;
                accrue(p, EPOCH, EPOCH);
            }

            // Further epochs have no locks, notices or new pots. Each pays its cap, or all that is left.
            uint256 idle = p.epoch - origin - count;
            if (idle != 0 && p.weight != 0) {
                uint256 paid = ((idle * EPOCH * p.weight) << FRAC) / CAP;
                if (paid > p.left) paid = p.left;
                p.left -= paid;
                p.perWeight += (paid << (SCALE - FRAC)) / p.weight;
            }
            p.time = p.epoch * EPOCH;
        }
    }

    // Pays the next n seconds, out of the `remaining` that the epoch has (0 < n <= remaining). The rate is even until
    // the falling cap meets it, and from then on every second is capped.
    function accrue(Pool memory p, uint256 n, uint256 remaining) private pure {
        unchecked {
            uint256 w = p.weight;
            uint256 slope = p.locked;
            uint256 paid;
            uint256 gain;
            if (p.left != 0) {
                uint256 even;
                uint256 need = p.left * CAP / remaining; // the least weight that allows the even rate
                if (need <= (w << FRAC)) {
                    even = slope == 0 ? n : ((w << FRAC) - need) / (slope << FRAC) + 1;
                    if (even > n) even = n;
                    paid = p.left * even / remaining;
                    gain = evenGain(paid, w, slope, even);
                }
                if (even < n) {
                    paid += (((2 * w - slope * (even + n - 1)) * (n - even)) << FRAC) / (2 * CAP);
                    gain += ((n - even) << SCALE) / CAP;
                }
                p.left -= paid;
            }
            // The area only matters while something is locked. Its new part follows from
            // paid = final weight * gain + slope * new part.
            if (slope != 0) {
                w -= slope * n;
                p.weight = w;
                paid <<= SCALE - FRAC;
                w *= gain;
                p.area += p.perWeight * n + (paid > w ? (paid - w) / slope : 0);
            }
            p.perWeight += gain;
        }
    }

    // The sum over j < n of (paid / n) / (w - slope * j), rescaled from 2^FRAC to 2^SCALE.
    //
    // Let d be twice the mean weight, y = (slope * n / d)^2 and g = (2 * slope / (d * (1 - y)))^2. By Euler-Maclaurin
    // the sum is 2 * paid / d * f, with f = 1 + y/3 + y^2/5 + ... - g/12 + 7 * (1 + y) * g^2 / 240. The weight is
    // always at least 604800 * slope, so y <= 1/9, and f is good to 2^-100. y, g and f are scaled by 2^120.
    function evenGain(uint256 paid, uint256 w, uint256 slope, uint256 n) private pure returns (uint256 gain) {
        assembly {
            let one := shl(120, 1)
            let d := sub(shl(1, w), mul(slope, sub(n, 1)))
            gain := div(shl(119, paid), d)

            let y := div(shl(120, mul(slope, n)), d)
            y := shr(120, mul(y, y))
            let g := div(shl(120, div(shl(121, slope), d)), sub(one, y))
            g := shr(120, mul(g, g))
            let f := div(shr(120, mul(mul(7, add(one, y)), shr(120, mul(g, g)))), 240)
            f := add(f, sub(one, div(g, 12)))

            let term := y
            for { let k := 3 } gt(term, 0xfffff) { k := add(k, 4) } {
                f := add(f, div(term, k))
                term := shr(120, mul(term, y))
                f := add(f, div(term, add(k, 2)))
                term := shr(120, mul(term, y))
            }
            gain := shr(120, mul(gain, f))
        }
    }

    // ---------------------------------------------------------------- The switch

    // Sets up the pool as it is at the switch.
    function begin(Pool memory p) private view {
        Legacy memory v = legacy(false);
        p.v1 = v;
        p.time = switchAt;
        p.origin = switchEpoch;
        p.notice = v.notice;
        p.left = v.pot << FRAC;
        if (v.sharing != 0) p.left = p.left * (EPOCH - (switchAt % EPOCH)) / EPOCH;
        p.reach = v.epoch + HORIZON > switchEpoch ? v.epoch + HORIZON - switchEpoch : 1;

        unchecked {
            uint256 weight = EPOCH * (v.staked + v.notice);
            uint256 locked;
            for (uint256 e = switchEpoch + p.reach; e > switchEpoch; --e) {
                uint256 amount = epochs[e] >> 128;
                locked += amount;
                weight += amount * (e * EPOCH - switchAt);
            }
            p.weight = weight;
            p.locked = locked;
        }
    }

    // Rolls V1 to the epoch of the switch. V2 never writes to the V1 slots that this reads.
    function legacy(bool started) private view returns (Legacy memory v) {
        v.epoch = totals.epoch;
        v.index = totals.index;
        v.pot = uint256(totals.carry) + uint128(epochs[v.epoch]);
        v.sharing = uint256(totals.active) + totals.leaving;
        v.staked = uint256(totals.active) + totals.joining;
        if (v.epoch == switchEpoch) {
            v.notice = totals.leaving;
            return v;
        }

        closeLegacyEpoch(v);
        v.first = v.index;
        v.sharing = v.staked;
        if (started && switchEpoch - v.epoch > MAX_REPLAY) {
            v.index = cachedIndex;
            v.pot = cachedPot;
            return v;
        }

        // Past V1's horizon there are no pots, and the carry is too small to move the index.
        uint256 end = v.epoch + HORIZON + 1;
        if (end > switchEpoch) end = switchEpoch;
        for (uint256 e = v.epoch + 1; e < end; ++e) {
            v.pot += uint128(epochs[e]);
            closeLegacyEpoch(v);
        }
        v.pot += uint128(epochs[switchEpoch]);
    }

    function closeLegacyEpoch(Legacy memory v) private pure {
        if (v.sharing == 0) return;
        unchecked {
            uint256 step = v.pot * ONE / v.sharing;
            v.index += step;
            v.pot -= (step * v.sharing + ONE - 1) / ONE;
        }
    }

    // Turns a V1 account into a V2 account as of the switch, when perWeight and area are both zero.
    function migrate(User memory u, Legacy memory v) private view {
        uint256 active = u.staked;
        uint256 joining = u.notice;
        uint256 leaving = uint96(u.reward);
        uint256 index = u.reward >> 96;

        if (u.epoch < switchEpoch && (joining != 0 || leaving != 0)) {
            uint256 closing = u.epoch == v.epoch ? v.first : uint256(closingIndex[u.epoch]);
            u.owed += (active + leaving) * (closing - index) / ONE;
            u.released += leaving;
            index = closing;
            active += joining;
            joining = 0;
            leaving = 0;
        }
        u.owed += (active + leaving) * (v.index - index) / ONE;

        uint256 share;
        if (v.sharing != 0) {
            share = ((v.pot * (switchAt % EPOCH)) << 140) / (EPOCH * v.sharing);
            share = (share * (active + leaving)) << (SCALE - 140);
        }
        unchecked {
            u.reward = share - MARGIN;
        }
        u.staked = active + joining;
        u.notice = leaving;
        u.epoch = switchEpoch;
    }
}
