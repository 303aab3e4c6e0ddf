// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IToken} from "src/IToken.sol";
import {StakingV1} from "src/StakingV1.sol";

// V1's totals and accounts are frozen at the switch, and each is converted when it is first needed. Views and
// transactions share one replay in memory, so they cannot disagree.
contract StakingV2 {
    uint256 private constant EPOCH = 7 days;
    uint256 private constant HORIZON = 52;
    uint256 private constant V1_ONE = 1e18;
    // A step loses under 53e28 / SCALE wei, and 1e28 * SCALE * EPOCH fits in a word.
    uint256 private constant SCALE = 1e42;

    // How V1's books end.
    struct Legacy {
        uint256 firstIndex; // V1's index after the epoch that it left open
        uint256 lastIndex; // and at the switch
        uint256 partShare; // scaled reward per wei for the part of an epoch before the switch
    }

    struct Pool {
        uint64 time; // paid up to here
        uint96 staked;
        uint96 leaving;
        uint96 locked;
        uint128 bonus; // the weight that locks add
        bool converted;
        uint256 left; // of the current pot, scaled
        uint256 index; // scaled reward per unit of weight
        uint256 moment; // the same, with each increase multiplied by its epoch's number
    }

    struct Position {
        uint96 staked;
        uint96 leaving;
        uint32 epoch;
        uint32 lockEnd;
        uint96 released;
        bool converted;
        uint256 owed; // scaled, so that no claim drops a fraction
        uint256 index;
        uint256 mark;
    }

    // The present state, and what reaching it would add to storage.
    struct Books {
        Pool pool;
        Legacy legacy;
        uint256 from; // the epoch at which the replay began
        uint256 closing; // the index at the end of that epoch
        uint256[HORIZON + 1] marks; // final marks of the locks that ended, by epochs after `from`
        bool[HORIZON + 1] ended;
    }

    IToken private immutable token;
    uint256 private immutable genesis;
    uint256 private immutable switchTime;

    // V1's layout.
    StakingV1.Totals private totals;
    mapping(address => StakingV1.Account) private accounts;
    // Once an epoch has begun, its entry is spent, and holds the final mark of the locks that ended there. Such an
    // entry is never zero, so 52 of them can be overwritten within the gas budget, which 52 new slots would exceed.
    mapping(uint256 => StakingV1.Epoch) private epochs;
    mapping(uint256 => uint160) private v1ClosingIndex;

    Legacy private legacy;
    Pool private pool;
    mapping(address => Position) private positions;
    mapping(uint256 => uint256) private closingIndex;

    constructor(address token_, uint256 genesis_, uint256 switchTime_) {
        token = IToken(token_);
        genesis = genesis_;
        switchTime = switchTime_;
    }

    function stake(uint256 amount) external {
        require(amount != 0, "nothing to stake");
        Position storage p = touch();
        p.staked += uint96(amount);
        pool.staked += uint96(amount);
        if (p.lockEnd > p.epoch) addLock(p, uint96(amount));
        require(token.transferFrom(msg.sender, address(this), amount));
    }

    function lock(uint256 duration) external {
        require(duration != 0 && duration <= HORIZON, "bad duration");
        Position storage p = touch();
        uint32 end = p.epoch + uint32(duration);
        require(p.staked != 0, "nothing to lock");
        require(end > p.lockEnd, "not an extension");
        if (p.lockEnd > p.epoch) {
            epochs[p.lockEnd].unlocking -= p.staked;
            pool.locked -= p.staked;
            pool.bonus -= uint128(p.staked) * (p.lockEnd - p.epoch);
        }
        p.lockEnd = end;
        p.mark = markOf(pool, end);
        addLock(p, p.staked);
    }

    function unstake(uint256 amount) external {
        Position storage p = touch();
        require(amount != 0 && amount <= p.staked, "bad amount");
        require(p.lockEnd <= p.epoch, "locked");
        p.staked -= uint96(amount);
        p.leaving += uint96(amount);
        pool.staked -= uint96(amount);
        pool.leaving += uint96(amount);
    }

    function withdraw() external {
        Position storage p = touch();
        uint256 amount = p.released;
        p.released = 0;
        require(token.transfer(msg.sender, amount));
    }

    function claim() external {
        Position storage p = touch();
        uint256 amount = p.owed / SCALE;
        p.owed %= SCALE;
        require(token.transfer(msg.sender, amount));
    }

    function fund(uint256 epoch, uint256 amount) external {
        uint256 current = epochAt(block.timestamp);
        require(amount != 0, "nothing to fund");
        require(epoch >= current && epoch <= current + HORIZON, "bad epoch");
        save(replay());
        if (epoch == current) pool.left += amount * SCALE;
        else epochs[epoch].pot += uint128(amount);
        require(token.transferFrom(msg.sender, address(this), amount));
    }

    function stakeOf(address user) external view returns (uint256) {
        return settled(replay(), user).staked;
    }

    function lockEndOf(address user) external view returns (uint256) {
        return settled(replay(), user).lockEnd;
    }

    function withdrawable(address user) external view returns (uint256) {
        return settled(replay(), user).released;
    }

    function earned(address user) external view returns (uint256) {
        return settled(replay(), user).owed / SCALE;
    }

    function totalWeight() external view returns (uint256) {
        return weightOf(replay().pool);
    }

    // ---- Writing

    function touch() private returns (Position storage) {
        Books memory b = replay();
        positions[msg.sender] = settled(b, msg.sender);
        save(b);
        return positions[msg.sender];
    }

    function save(Books memory b) private {
        if (!pool.converted) legacy = b.legacy;
        if (epochAt(block.timestamp) != b.from) {
            closingIndex[b.from] = b.closing;
            for (uint256 i = 1; i <= HORIZON; i++) {
                if (b.ended[i]) epochs[b.from + i] = StakingV1.Epoch(uint128(b.marks[i]), uint128(b.marks[i] >> 128));
            }
        }
        pool = b.pool;
    }

    function addLock(Position storage p, uint96 amount) private {
        epochs[p.lockEnd].unlocking += amount;
        pool.locked += amount;
        pool.bonus += uint128(amount) * (p.lockEnd - p.epoch);
    }

    // ---- The pool

    function replay() private view returns (Books memory b) {
        if (pool.converted) (b.pool, b.legacy) = (pool, legacy);
        else convertPool(b);
        Pool memory s = b.pool;
        uint256 current = epochAt(block.timestamp);
        b.from = epochAt(s.time);
        // Pots and locks reach HORIZON epochs past the last call. Once those have ended, time changes nothing.
        for (uint256 i = 0; i <= HORIZON && b.from + i < current; i++) {
            uint256 next = b.from + i + 1;
            pay(s, next - 1, genesis + next * EPOCH);
            if (i == 0) b.closing = s.index;
            StakingV1.Epoch storage entry = epochs[next];
            s.left += entry.pot * SCALE;
            s.leaving = 0;
            s.bonus -= s.locked;
            if (entry.unlocking != 0) {
                s.locked -= uint96(entry.unlocking);
                b.marks[i + 1] = markOf(s, next);
                b.ended[i + 1] = true;
            }
        }
        pay(s, current, block.timestamp);
    }

    // Pays from s.time to `until`. Both parts of the pot round down, so nobody gains from another's rounding.
    function pay(Pool memory s, uint256 epoch, uint256 until) private view {
        uint256 weight = weightOf(s);
        if (weight != 0) {
            uint256 end = genesis + (epoch + 1) * EPOCH;
            uint256 span = end - s.time;
            uint256 step = s.left * (until - s.time) / (span * weight);
            s.left = s.left * (end - until) / span;
            s.index += step;
            s.moment += step * epoch;
        }
        s.time = uint64(until);
    }

    function convertPool(Books memory b) private view {
        StakingV1.Totals memory t = totals;
        uint256 last = epochAt(switchTime);
        uint256 pot = t.carry;
        b.legacy.lastIndex = t.index;
        // V1's own rounding decides these epochs. Past the horizon, its carry is too small to share, or has no takers.
        for (uint256 i = 0; i <= HORIZON && t.epoch + i < last; i++) {
            pot += epochs[t.epoch + i].pot;
            uint256 whole = t.active + t.leaving;
            if (whole != 0) {
                uint256 scaled = pot * V1_ONE;
                b.legacy.lastIndex += scaled / whole;
                pot = scaled % whole / V1_ONE;
            }
            if (i == 0) b.legacy.firstIndex = b.legacy.lastIndex;
            (t.active, t.joining, t.leaving) = (t.active + t.joining, 0, 0);
        }

        Pool memory s = b.pool;
        s.converted = true;
        s.time = uint64(switchTime);
        s.staked = t.active + t.joining;
        s.leaving = t.leaving;
        s.left = (pot + epochs[last].pot) * SCALE;
        uint256 sharing = t.active + t.leaving;
        if (sharing != 0) {
            uint256 passed = (switchTime - genesis) % EPOCH;
            b.legacy.partShare = s.left * passed / (EPOCH * sharing);
            s.left = s.left * (EPOCH - passed) / EPOCH;
        }
        for (uint256 e = t.epoch + HORIZON; e > last; e--) {
            uint256 amount = epochs[e].unlocking;
            s.locked += uint96(amount);
            s.bonus += uint128(amount * (e - last));
        }
    }

    // ---- A user

    function settled(Books memory b, address user) private view returns (Position memory p) {
        p = positions[user];
        if (!p.converted) p = convertAccount(b.legacy, accounts[user]);
        uint256 current = epochAt(block.timestamp);
        p.owed += p.staked * (b.pool.index - p.index);

        if (p.lockEnd > p.epoch) {
            uint256 mark;
            if (p.lockEnd > current) mark = markOf(b.pool, p.lockEnd);
            else if (p.lockEnd > b.from) mark = b.marks[p.lockEnd - b.from];
            else mark = uint256(epochs[p.lockEnd].unlocking) << 128 | epochs[p.lockEnd].pot;
            p.owed += p.staked * (mark - p.mark);
            p.mark = mark;
        }

        if (p.epoch == current) {
            p.owed += p.leaving * (b.pool.index - p.index);
        } else {
            // A replay began in the epoch of the user's last call, or of the switch, so its closing index is known.
            p.owed += p.leaving * ((p.epoch == b.from ? b.closing : closingIndex[p.epoch]) - p.index);
            p.released += p.leaving;
            p.leaving = 0;
        }
        p.index = b.pool.index;
        p.epoch = uint32(current);
    }

    // The account as it stood at the switch, when the index and every mark were zero.
    function convertAccount(Legacy memory l, StakingV1.Account memory a) private view returns (Position memory p) {
        p.epoch = uint32(epochAt(switchTime));
        if (a.epoch < p.epoch && (a.joining != 0 || a.leaving != 0)) {
            creditAsV1(a, a.epoch == totals.epoch ? l.firstIndex : v1ClosingIndex[a.epoch]);
            a.released += a.leaving;
            (a.active, a.joining, a.leaving) = (a.active + a.joining, 0, 0);
        }
        creditAsV1(a, l.lastIndex);
        p.converted = true;
        p.staked = a.active + a.joining;
        p.leaving = a.leaving;
        p.lockEnd = a.lockEnd;
        p.released = a.released;
        p.owed = a.owed * SCALE + (a.active + a.leaving) * l.partShare;
    }

    function creditAsV1(StakingV1.Account memory a, uint256 index) private pure {
        a.owed += uint96((a.active + a.leaving) * (index - a.index) / V1_ONE);
        a.index = uint160(index);
    }

    // ---- Arithmetic

    // The sum of each increase of the index times the epochs then left until `end`: what a lock has added per wei.
    function markOf(Pool memory s, uint256 end) private pure returns (uint256) {
        return end * s.index - s.moment;
    }

    function weightOf(Pool memory s) private pure returns (uint256) {
        return s.bonus + s.staked + s.leaving;
    }

    function epochAt(uint256 time) private view returns (uint256) {
        return (time - genesis) / EPOCH;
    }
}
