// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {FullMath} from "src/FullMath.sol";
import {IERC20} from "src/IERC20.sol";

struct Wide {
    uint256 hi;
    uint256 lo;
}

// Unsigned 512-bit arithmetic that rounds down. Callers keep results below 2^512.
library WideMath {
    function add(Wide memory x, Wide memory y) internal pure returns (Wide memory z) {
        unchecked {
            z.lo = x.lo + y.lo;
            z.hi = x.hi + y.hi + (z.lo < x.lo ? 1 : 0);
        }
    }

    function sub(Wide memory x, Wide memory y) internal pure returns (Wide memory z) {
        unchecked {
            z.lo = x.lo - y.lo;
            z.hi = x.hi - y.hi - (z.lo > x.lo ? 1 : 0);
        }
    }

    function mul(Wide memory x, uint256 a) internal pure returns (Wide memory z) {
        (z.hi, z.lo) = FullMath.mul512(x.lo, a);
        z.hi += x.hi * a;
    }

    // Long division by halves of a word, for d < 2^128.
    function div(Wide memory x, uint256 d) internal pure returns (Wide memory) {
        uint256 upper = (x.hi % d) << 128 | x.lo >> 128;
        uint256 lower = (upper % d) << 128 | uint128(x.lo);
        return Wide(x.hi / d, (upper / d) << 128 | lower / d);
    }

    function shr(Wide memory x, uint256 bits) internal pure returns (Wide memory) {
        if (bits > 255) return Wide(0, x.hi >> (bits - 256));
        return Wide(x.hi >> bits, x.hi << (256 - bits) | x.lo >> bits);
    }

    // x * y / 2^512, less than 3 too low.
    function mulHigh(Wide memory x, Wide memory y) internal pure returns (Wide memory z) {
        (z.hi, z.lo) = FullMath.mul512(x.hi, y.hi);
        (uint256 left,) = FullMath.mul512(x.hi, y.lo);
        (uint256 right,) = FullMath.mul512(x.lo, y.hi);
        return add(add(z, Wide(0, left)), Wide(0, right));
    }
}

// A running product says what is left of a deposit, and running sums say what it has earned.
//
// One word is too short for them. An account can withdraw all but a fraction of a unit from 2^128, and that fraction
// can then earn 2^128. So the product needs 256 bits, and 30 more for a billion roundings. It keeps 320.
// Every quantity is a lower bound of the ideal one. "Qn" marks a number with n binary places.
contract StabilityPool {
    using WideMath for Wide;

    uint256 private constant MAX = type(uint128).max;
    // The product is multiplied by 2^STEP, and a new scale begins, whenever it falls below 2^-STEP.
    uint256 private constant STEP = 64;
    // This many scales on, a deposit has shrunk by 2^320, and all it could still earn is below 2^-64.
    uint64 private constant HORIZON = 6;

    // Earnings per unit of weight within one scale, Q384. A debt of at least 1 keeps the collateral's below 2^128.
    struct Sums {
        Wide collateral;
        Wide reward;
    }

    // A point in the pool's history.
    struct Mark {
        uint64 scale;
        uint64 liquidations;
        Wide inverse; // of the product, Q320; kept alongside it to spare a wide division
        Sums sums;
    }

    struct Pool {
        uint128 active;
        uint128 waiting;
        uint64 updatedAt;
        uint64 streamLeft; // seconds
        uint256 rate; // per second, Q128
        Wide product; // Q384
        Mark mark;
    }

    struct Account {
        uint128 waiting;
        uint64 joinsAt;
        Wide active; // Q384, as of the mark
        uint256 collateral; // Q64
        uint256 reward; // Q64
        Mark mark;
    }

    IERC20 private immutable stable;
    IERC20 private immutable collateral;
    IERC20 private immutable reward;
    address private immutable liquidator;
    address private immutable funder;

    Pool private pool;
    uint256 private funded;
    mapping(uint256 scale => Sums) private closed;
    mapping(uint256 time => Mark) private joins;
    mapping(address => Account) private accounts;

    constructor(address stable_, address collateral_, address reward_, address liquidator_, address funder_) {
        stable = IERC20(stable_);
        collateral = IERC20(collateral_);
        reward = IERC20(reward_);
        liquidator = liquidator_;
        funder = funder_;
        restart();
    }

    function deposit(uint256 amount) external {
        Account storage account = settle();
        require(amount != 0 && amount <= MAX - pool.active - pool.waiting, "amount");
        pool.waiting += uint128(amount);
        account.waiting += uint128(amount);
        account.joinsAt = nextHour(pool.updatedAt);
        require(stable.transferFrom(msg.sender, address(this), amount));
    }

    function withdraw(uint256 amount) external {
        Account storage account = settle();
        require(amount != 0 && amount <= account.waiting + (account.active.hi >> 128), "amount");
        uint256 early = min(amount, account.waiting);
        account.waiting -= uint128(early);
        pool.waiting -= uint128(early);
        account.active.hi -= (amount - early) << 128;
        pool.active -= uint128(amount - early);
        require(stable.transfer(msg.sender, amount));
    }

    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid) {
        Account storage account = settle();
        collateralPaid = account.collateral >> 64;
        rewardPaid = account.reward >> 64;
        // The fractions stay, or each claim would add to the error.
        account.collateral = uint64(account.collateral);
        account.reward = uint64(account.reward);
        require(collateral.transfer(msg.sender, collateralPaid));
        require(reward.transfer(msg.sender, rewardPaid));
    }

    function liquidate(uint256 debt, uint256 payment) external {
        require(msg.sender == liquidator, "caller");
        Pool memory p = update();
        require(debt != 0 && debt <= p.active && payment <= MAX, "amount");
        uint128 left = p.active - uint128(debt);
        Mark storage mark = pool.mark;
        mark.liquidations++;
        mark.sums.collateral = p.mark.sums.collateral.add(p.product.mul(payment).div(p.active));
        pool.active = left;
        if (left == 0) {
            // A wipe-out puts every earlier deposit beyond the horizon.
            closeScale(HORIZON);
            restart();
        } else {
            // Rescale before dividing, so that the division loses no significant bits.
            Wide memory product = p.product.mul(left);
            Wide memory inverse = p.mark.inverse.mul(p.active).div(left);
            while (product.hi >> STEP < p.active) {
                product = product.mul(1 << STEP);
                inverse = inverse.shr(STEP);
                closeScale(1);
            }
            pool.product = product.div(p.active);
            mark.inverse = inverse;
        }
        require(collateral.transferFrom(msg.sender, address(this), payment));
        require(stable.transfer(msg.sender, debt));
    }

    function fund(uint256 amount, uint256 duration) external {
        require(msg.sender == funder, "caller");
        require(amount != 0 && amount <= MAX - funded, "amount");
        require(duration != 0 && duration <= 365 days, "duration");
        Pool memory p = update();
        funded += amount;
        pool.rate = (p.rate * p.streamLeft + (amount << 128)) / duration;
        pool.streamLeft = uint64(duration);
        require(reward.transferFrom(msg.sender, address(this), amount));
    }

    function waitingOf(address who) external view returns (uint256) {
        return block.timestamp < accounts[who].joinsAt ? accounts[who].waiting : 0;
    }

    function activeOf(address who) external view returns (uint256) {
        return preview(who).active.hi >> 128;
    }

    function collateralOf(address who) external view returns (uint256) {
        return preview(who).collateral >> 64;
    }

    function rewardOf(address who) external view returns (uint256) {
        return preview(who).reward >> 64;
    }

    function totalActive() external view returns (uint256) {
        return block.timestamp < nextHour(pool.updatedAt) ? pool.active : pool.active + pool.waiting;
    }

    // ---- The pool through time

    // The pool as of now. If waiting deposits have joined since the last update, also the time and mark of that.
    function advance() private view returns (Pool memory p, uint64 joinedAt, Mark memory joined) {
        p = pool;
        uint64 hour = nextHour(p.updatedAt);
        if (p.waiting != 0 && hour <= block.timestamp) {
            stream(p, hour);
            joinedAt = hour;
            // The sums go on growing, so the two marks must not share them.
            Sums memory sums = Sums(p.mark.sums.collateral, p.mark.sums.reward);
            joined = Mark(p.mark.scale, p.mark.liquidations, p.mark.inverse, sums);
            p.active += p.waiting;
            p.waiting = 0;
        }
        stream(p, uint64(block.timestamp));
    }

    function stream(Pool memory p, uint64 until) private pure {
        if (p.active != 0) {
            uint64 time = uint64(min(until - p.updatedAt, p.streamLeft));
            p.streamLeft -= time;
            p.mark.sums.reward = p.mark.sums.reward.add(p.product.shr(128).mul(p.rate * time).div(p.active));
        }
        p.updatedAt = until;
    }

    function update() private returns (Pool memory) {
        (Pool memory p, uint64 joinedAt, Mark memory joined) = advance();
        if (joinedAt != 0) joins[joinedAt] = joined;
        pool = p;
        return p;
    }

    function closeScale(uint64 steps) private {
        closed[pool.mark.scale] = pool.mark.sums;
        delete pool.mark.sums;
        pool.mark.scale += steps;
    }

    function restart() private {
        pool.product = Wide(1 << 128, 0);
        pool.mark.inverse = Wide(1 << 64, 0);
    }

    // ---- Accounts

    function settle() private returns (Account storage) {
        update();
        accounts[msg.sender] = preview(msg.sender);
        return accounts[msg.sender];
    }

    function preview(address who) private view returns (Account memory account) {
        (Pool memory p, uint64 joinedAt, Mark memory joined) = advance();
        account = accounts[who];
        account.active = carry(p, account, account.active, account.mark);
        if (account.waiting != 0 && account.joinsAt <= block.timestamp) {
            if (account.joinsAt != joinedAt) joined = joins[account.joinsAt];
            account.active = account.active.add(carry(p, account, Wide(uint256(account.waiting) << 128, 0), joined));
            account.waiting = 0;
        }
        account.mark = p.mark;
    }

    // Credits the account with what `amount` (Q384) has earned since the mark, and returns what is left of it.
    function carry(Pool memory p, Account memory account, Wide memory amount, Mark memory from)
        private
        view
        returns (Wide memory)
    {
        Wide memory weight = amount.mulHigh(from.inverse.mul(1 << 128)); // Q320, so its products are Q192
        uint256 age = p.mark.scale - from.scale;
        for (uint256 i; i <= age && i < HORIZON; i++) {
            Sums memory sums = p.mark.sums;
            if (i != age) sums = closed[from.scale + i];
            if (i == 0) sums = Sums(sums.collateral.sub(from.sums.collateral), sums.reward.sub(from.sums.reward));
            account.collateral += weight.mulHigh(sums.collateral).shr(128 + i * STEP).lo;
            account.reward += weight.mulHigh(sums.reward).shr(128 + i * STEP).lo;
        }
        // The product times its inverse is a little under 1, which must not touch a deposit that lost nothing.
        if (from.liquidations == p.mark.liquidations) return amount;
        if (age >= HORIZON) return Wide(0, 0);
        return weight.mulHigh(p.product).shr(age * STEP).mul(1 << 192);
    }

    function nextHour(uint64 time) private pure returns (uint64) {
        return time - time % 1 hours + 1 hours;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
