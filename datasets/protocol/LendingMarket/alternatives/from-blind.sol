// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {PriceFeed} from "src/PriceFeed.sol";
import {Growth} from "src/Growth.sol";
import {FullMath} from "src/FullMath.sol";

contract LendingMarket {
    uint256 private constant RAY = 1e27;

    // Worth is tracked in "fine" units, FINE to one unit of the asset.
    uint256 private constant FINE = 1e15;
    // collateral * price / COVER is what a liquidator pays for it, in fine units: its value over 103.5%.
    uint256 private constant COVER = (1035 * 1e18) / (1000 * FINE);

    // shares * sharePrice / SHARE_SCALE is a worth in fine units. The share price starts at 1e38.
    uint256 private constant SHARE_SCALE = 1e61;
    // A stake of 1e-8 units that nobody owns. It keeps a share from ever being worth more than one unit.
    uint256 private constant VIRTUAL_SHARES = 1e30;
    int256 private constant VIRTUAL_CASH = 1e7;
    // Below this share price (far out of range) deposits are handed back, since shares could overflow.
    uint256 private constant MIN_ENTRY = 1e30;

    // The loan tree has 16 children per node. Its keys are floats: 8 bits of exponent, 36 of mantissa.
    uint256 private constant ROOT = 1;
    uint256 private constant KEY_BITS = 44;
    uint256 private constant MANTISSA_BITS = 36;
    uint256 private constant RATIO_BITS = 64;
    uint256 private constant COLLATERAL_BITS = 104;
    uint256 private constant COLLATERAL_MASK = type(uint104).max;

    struct Pool {
        int256 cash; // The shares' cash, in fine units. Rounding can take it just below zero.
        uint256 shares; // Includes those of withdrawals that have not settled.
        uint256 free; // Asset held that is neither waiting to join nor set aside for withdrawals.
        uint256 hour; // Batches due up to this hour have settled.
    }

    // The share prices at which a batch settled, before and after its leavers left.
    struct Fixing {
        uint256 exit;
        uint256 entry;
    }

    // A withdrawal is paid at the lowest share price seen by itself, by later withdrawals of its batch, and
    // by the settlement. Those prices rise along the batch, so they form a staircase that can be bisected.
    struct Step {
        uint256 price;
        uint256 shares; // Running total, this step included.
        uint256 owed; // Running total, in fine units.
    }

    struct Batch {
        uint256 lent;
        uint256 depth; // Number of live steps.
        Fixing fixing;
        mapping(uint256 => Step) steps;
    }

    struct Lender {
        uint256 shares;
        uint256 claim; // Asset ready to collect.
        uint64 due; // Hour at which the open request settles, or zero if there is none.
        uint192 amount; // Amount of the open request.
        uint256 leaving; // Shares given up, or zero if the request is a deposit.
        uint256 position; // The batch's running total of leaving shares after this request.
    }

    struct Loan {
        uint152 base; // Debt in fine units, discounted to the market's start.
        uint104 collateral;
    }

    IERC20 public immutable asset;
    IERC20 public immutable collateral;
    PriceFeed public immutable feed;
    uint256 public immutable rate;
    uint256 private immutable start;

    Pool private pool;
    // What liquidators have overpaid by rounding, always under one unit. The next one is credited with it,
    // so rounding never builds up.
    uint256 private carry;
    mapping(uint256 => Batch) private batches;
    mapping(address => Lender) private lenders;
    mapping(address => Loan) private loans;
    // Tree node => total base and total collateral of the loans under it, packed into one word.
    mapping(uint256 => uint256) private sums;

    constructor(address asset_, address collateral_, address feed_, uint256 rate_) {
        asset = IERC20(asset_);
        collateral = IERC20(collateral_);
        feed = PriceFeed(feed_);
        rate = rate_;
        start = block.timestamp;
        pool = Pool(VIRTUAL_CASH, VIRTUAL_SHARES, 0, block.timestamp / 1 hours);
    }

    // ---------------------------------------------------------------- Lenders

    function lend(uint256 amount) external {
        require(amount != 0 && amount <= type(uint128).max, "bad amount");
        _sync();
        Lender storage lender = lenders[msg.sender];
        _resolve(lender);
        _open(lender, amount).lent += amount;
        _pull(asset, amount);
    }

    function withdraw(uint256 amount) external {
        require(amount != 0, "bad amount");
        _sync();
        // Read before _resolve returns any dust to the pool, so that it agrees with stakeOf.
        uint256 sharePrice = _sharePriceNow(pool);
        Lender storage lender = lenders[msg.sender];
        _resolve(lender);

        uint256 stake = _worth(lender.shares, sharePrice) / FINE;
        require(amount <= stake, "above the stake");
        require(amount <= pool.free, "above the free cash");
        uint256 shares = amount == stake ? lender.shares : FullMath.mulDivUp(amount * FINE, SHARE_SCALE, sharePrice);

        Batch storage batch = _open(lender, amount);
        pool.free -= amount;
        lender.shares -= shares;
        lender.leaving = shares;
        lender.position = _enqueue(batch, shares, sharePrice);
    }

    function collect() external returns (uint256 paid) {
        _sync();
        Lender storage lender = lenders[msg.sender];
        _resolve(lender);
        paid = lender.claim;
        lender.claim = 0;
        _push(asset, paid);
    }

    function stakeOf(address account) external view returns (uint256) {
        (Pool memory state, Fixing[2] memory fixings) = _project();
        Lender storage lender = lenders[account];
        uint256 shares = lender.shares;
        uint256 waiting;
        uint256 due = lender.due;
        if (due != 0 && lender.leaving == 0) {
            if (due > state.hour) {
                waiting = lender.amount;
            } else {
                uint256 entry = due > pool.hour ? fixings[due - pool.hour - 1].entry : batches[due].fixing.entry;
                if (entry >= MIN_ENTRY) shares += _sharesFor(lender.amount, entry);
            }
        }
        return _worth(shares, _sharePriceNow(state)) / FINE + waiting;
    }

    // ---------------------------------------------------------------- Loans

    function pledge(uint256 amount) external {
        _sync();
        Loan memory loan = loans[msg.sender];
        _store(msg.sender, loan.base, uint256(loan.collateral) + amount);
        _pull(collateral, amount);
    }

    function release(uint256 amount) external {
        _sync();
        Loan memory loan = loans[msg.sender];
        require(amount <= loan.collateral, "above the collateral");
        uint256 left = uint256(loan.collateral) - amount;
        require(!_above(_debt(loan.base, _index(block.timestamp)), left, feed.price(), 80), "above 80%");
        _store(msg.sender, loan.base, left);
        _push(collateral, amount);
    }

    function borrow(uint256 amount) external {
        _sync();
        require(amount <= pool.free, "above the free cash");
        Loan memory loan = loans[msg.sender];
        uint256 index = _index(block.timestamp);
        // Rounded down by at most about 1e-12 units, so that debtOf, which rounds up, grows by just `amount`.
        uint256 base = uint256(loan.base) + amount * FINE * RAY / index;
        require(!_above(_debt(base, index), loan.collateral, feed.price(), 80), "above 80%");
        _store(msg.sender, base, loan.collateral);
        pool.free -= amount;
        pool.cash -= int256(amount * FINE);
        _push(asset, amount);
    }

    function repay(uint256 amount) external {
        _sync();
        Loan memory loan = loans[msg.sender];
        uint256 index = _index(block.timestamp);
        uint256 debt = _debt(loan.base, index);
        uint256 base;
        if (amount >= debt) amount = debt;
        else base = uint256(loan.base) - _divUp(amount * FINE * RAY, index);
        _store(msg.sender, base, loan.collateral);
        pool.free += amount;
        pool.cash += int256(amount * FINE);
        _pull(asset, amount);
    }

    function liquidate(address borrower, uint256 most) external returns (uint256 paid, uint256 seized) {
        _sync();
        uint256 worth;
        (worth, seized) = _seize(borrower, most);
        paid = (worth + FINE - 1 - carry) / FINE;
        carry = carry + paid * FINE - worth;
        pool.free += paid;
        pool.cash += int256(worth);
        _pull(asset, paid);
        _push(collateral, seized);
    }

    function debtOf(address borrower) external view returns (uint256) {
        return _debt(loans[borrower].base, _index(block.timestamp));
    }

    function collateralOf(address borrower) external view returns (uint256) {
        return loans[borrower].collateral;
    }

    // Shrinks an unhealthy loan. `worth` is the value that it loses and the liquidator owes, in fine units.
    function _seize(address borrower, uint256 most) private returns (uint256 worth, uint256 seized) {
        uint256 base = loans[borrower].base;
        uint256 pledged = loans[borrower].collateral;
        uint256 index = _index(block.timestamp);
        uint256 price = feed.price();
        require(_above(_debt(base, index), pledged, price, 90), "healthy");

        uint256 needed = _divUp(_grown(base, index) * COVER, price);
        seized = _min(most, pledged);
        if (seized >= needed) {
            seized = needed;
            worth = _grown(base, index);
            base = 0;
        } else {
            worth = seized * price / COVER;
            // If the collateral cannot clear the debt, both fall by the same fraction.
            if (needed > pledged) base -= base * seized / pledged;
            else base -= worth * RAY / index;
        }
        _store(borrower, base, pledged - seized);
    }

    // ---------------------------------------------------------------- Settlement

    // Runs before every change, so the loans are still as they were when any unsettled batch fell due.
    function _sync() private {
        uint256 last = pool.hour;
        if (block.timestamp / 1 hours == last) return;
        (Pool memory state, Fixing[2] memory fixings) = _project();
        for (uint256 i; i < 2; ++i) {
            if (fixings[i].exit != 0 || fixings[i].entry != 0) batches[last + 1 + i].fixing = fixings[i];
        }
        pool = state;
    }

    // The pool with all due batches settled. Only the two hours after the last call can have a batch.
    function _project() private view returns (Pool memory state, Fixing[2] memory fixings) {
        state = pool;
        uint256 current = block.timestamp / 1 hours;
        for (uint256 i; i < 2; ++i) {
            uint256 due = state.hour + 1 + i;
            if (due <= current) fixings[i] = _settle(state, due);
        }
        state.hour = current;
    }

    // Applies a batch to `state`. Leavers go first, so joiners get no part of the gains they leave behind.
    function _settle(Pool memory state, uint256 due) private view returns (Fixing memory fixing) {
        Batch storage batch = batches[due];
        uint256 lent = batch.lent;
        uint256 leaving = _leaving(batch);
        if (lent == 0 && leaving == 0) return fixing;

        uint256 loansWorth = _loansWorth(_priceBefore(due * 1 hours), _index(due * 1 hours));
        if (leaving != 0) {
            fixing.exit = _sharePrice(state, loansWorth);
            (, uint256 owed) = _cap(batch, fixing.exit, leaving);
            state.cash -= int256(owed);
            state.shares -= leaving;
        }
        if (lent != 0) {
            fixing.entry = _sharePrice(state, loansWorth);
            if (fixing.entry >= MIN_ENTRY) {
                state.shares += _sharesFor(lent, fixing.entry);
                state.cash += int256(lent * FINE);
                state.free += lent;
            }
        }
    }

    // Opens a request in the batch that settles more than one and at most two hours from now.
    function _open(Lender storage lender, uint256 amount) private returns (Batch storage) {
        require(lender.due == 0, "not at rest");
        uint256 due = pool.hour + 2;
        lender.due = uint64(due);
        lender.amount = uint192(amount);
        return batches[due];
    }

    // Turns the lender's request, if its batch has settled, into shares or into asset to collect.
    function _resolve(Lender storage lender) private {
        uint256 due = lender.due;
        if (due == 0 || due > pool.hour) return;
        Batch storage batch = batches[due];
        uint256 amount = lender.amount;
        if (lender.leaving == 0) {
            uint256 entry = batch.fixing.entry;
            if (entry >= MIN_ENTRY) lender.shares += _sharesFor(amount, entry);
            else lender.claim += amount;
        } else {
            uint256 worth = _worth(lender.leaving, _exitPrice(batch, lender.position));
            uint256 paid = _min(amount, worth / FINE);
            lender.claim += paid;
            pool.cash += int256(worth - paid * FINE);
            pool.free += amount - paid;
            lender.leaving = 0;
            lender.position = 0;
        }
        lender.due = 0;
        lender.amount = 0;
    }

    // Adds a withdrawal to the staircase, merging into its step all those that are not lower.
    function _enqueue(Batch storage batch, uint256 shares, uint256 sharePrice) private returns (uint256 total) {
        total = _leaving(batch) + shares;
        (uint256 kept, uint256 owed) = _cap(batch, sharePrice, total);
        batch.steps[kept] = Step(sharePrice, total, owed);
        batch.depth = kept + 1;
    }

    // How many steps are below `sharePrice`, and what `total` shares are owed if none gets more than that.
    function _cap(Batch storage batch, uint256 sharePrice, uint256 total)
        private
        view
        returns (uint256 kept, uint256 owed)
    {
        uint256 high = batch.depth;
        while (kept < high) {
            uint256 middle = (kept + high) / 2;
            if (batch.steps[middle].price < sharePrice) kept = middle + 1;
            else high = middle;
        }
        if (kept != 0) {
            Step storage step = batch.steps[kept - 1];
            owed = step.owed;
            total -= step.shares;
        }
        owed += _worth(total, sharePrice);
    }

    function _exitPrice(Batch storage batch, uint256 position) private view returns (uint256) {
        uint256 low;
        uint256 high = batch.depth - 1;
        while (low < high) {
            uint256 middle = (low + high) / 2;
            if (batch.steps[middle].shares < position) low = middle + 1;
            else high = middle;
        }
        return _min(batch.steps[low].price, batch.fixing.exit);
    }

    function _leaving(Batch storage batch) private view returns (uint256) {
        uint256 depth = batch.depth;
        return depth == 0 ? 0 : batch.steps[depth - 1].shares;
    }

    // The last price posted strictly before `time`. The order of calls in that second cannot affect it.
    function _priceBefore(uint256 time) private view returns (uint256) {
        uint256 high = feed.count() - 1;
        (uint64 posted, uint192 price) = feed.rounds(high);
        if (posted < time) return price;
        uint256 low;
        while (high - low > 1) {
            uint256 middle = (low + high) / 2;
            (posted,) = feed.rounds(middle);
            if (posted < time) low = middle;
            else high = middle;
        }
        (, price) = feed.rounds(low);
        return price;
    }

    // ---------------------------------------------------------------- Valuation

    function _sharePriceNow(Pool memory state) private view returns (uint256) {
        return _sharePrice(state, _loansWorth(feed.price(), _index(block.timestamp)));
    }

    function _sharePrice(Pool memory state, uint256 loansWorth) private pure returns (uint256) {
        int256 total = state.cash + int256(loansWorth);
        if (total <= 0) return 0;
        return FullMath.mulDiv(uint256(total), SHARE_SCALE, state.shares);
    }

    // The sum over all loans of the lesser of the debt and what the collateral would fetch, in fine units.
    // Loans in the break-even leaf are valued together, which errs by less than 2^-36 of their debt.
    function _loansWorth(uint256 price, uint256 index) private view returns (uint256 worth) {
        uint256 total = sums[ROOT];
        if (total == 0) return 0;
        uint256 breakEven = FullMath.mulDiv(price << RATIO_BITS, RAY, COVER * index);
        (uint256 covered, uint256 edge) = _split(_leaf(breakEven), total);
        worth = _grown(covered >> COLLATERAL_BITS, index);
        worth += ((total - covered - edge) & COLLATERAL_MASK) * price / COVER;
        worth += _min(_grown(edge >> COLLATERAL_BITS, index), (edge & COLLATERAL_MASK) * price / COVER);
    }

    // The packed sums of all leaves before `leaf`, and of `leaf` itself. Reads at most 8 nodes per level.
    function _split(uint256 leaf, uint256 total) private view returns (uint256 below, uint256 node) {
        node = total;
        uint256 shift = KEY_BITS;
        while (shift != 0 && node != 0) {
            shift -= 4;
            uint256 id = leaf >> shift;
            uint256 child = sums[id];
            unchecked {
                if ((id & 15) < 8) {
                    for (uint256 i = id - (id & 15); i < id; ++i) {
                        below += sums[i];
                    }
                } else {
                    below += node - child;
                    for (uint256 i = id | 15; i > id; --i) {
                        below -= sums[i];
                    }
                }
            }
            node = child;
        }
    }

    // Writes a loan and moves it in the tree. A loan with debt always has collateral.
    function _store(address borrower, uint256 base, uint256 pledged) private {
        require(base <= type(uint152).max && pledged <= COLLATERAL_MASK, "out of range");
        uint256 oldBase = loans[borrower].base;
        if (oldBase != 0) {
            uint256 oldPledged = loans[borrower].collateral;
            uint256 packed = (oldBase << COLLATERAL_BITS) | oldPledged;
            for (uint256 id = _leaf((oldBase << RATIO_BITS) / oldPledged); id != 0; id >>= 4) {
                sums[id] -= packed;
            }
        }
        if (base != 0) {
            require((sums[ROOT] & COLLATERAL_MASK) + pledged <= COLLATERAL_MASK, "out of range");
            uint256 packed = (base << COLLATERAL_BITS) | pledged;
            for (uint256 id = _leaf((base << RATIO_BITS) / pledged); id != 0; id >>= 4) {
                sums[id] += packed;
            }
        }
        loans[borrower] = Loan(uint152(base), uint104(pledged));
    }

    // The leaf for a ratio of base to collateral. A higher ratio never has a lower leaf.
    function _leaf(uint256 ratio) private pure returns (uint256) {
        uint256 high = ratio >> (MANTISSA_BITS + 1);
        uint256 exponent;
        for (uint256 bits = 128; bits != 0; bits >>= 1) {
            if ((high >> bits) != 0) {
                high >>= bits;
                exponent += bits;
            }
        }
        exponent += high;
        return (ROOT << KEY_BITS) + (exponent << MANTISSA_BITS) + (ratio >> exponent);
    }

    // ---------------------------------------------------------------- Helpers

    function _index(uint256 time) private view returns (uint256) {
        return rate == 0 ? RAY : Growth.over(rate, time - start);
    }

    function _grown(uint256 base, uint256 index) private pure returns (uint256) {
        return FullMath.mulDiv(base, index, RAY);
    }

    function _debt(uint256 base, uint256 index) private pure returns (uint256) {
        return _divUp(_grown(base, index), FINE);
    }

    // Whether `debt` is above `percent` of the collateral's value, without rounding.
    function _above(uint256 debt, uint256 pledged, uint256 price, uint256 percent) private pure returns (bool) {
        return debt * 100 * 1e18 > pledged * price * percent;
    }

    function _worth(uint256 shares, uint256 sharePrice) private pure returns (uint256) {
        return FullMath.mulDiv(shares, sharePrice, SHARE_SCALE);
    }

    function _sharesFor(uint256 amount, uint256 sharePrice) private pure returns (uint256) {
        return FullMath.mulDiv(amount * FINE, SHARE_SCALE, sharePrice);
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }

    function _pull(IERC20 token, uint256 amount) private {
        if (amount != 0) require(token.transferFrom(msg.sender, address(this), amount), "transfer failed");
    }

    function _push(IERC20 token, uint256 amount) private {
        if (amount != 0) require(token.transfer(msg.sender, amount), "transfer failed");
    }
}
