// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IERC20} from "src/IERC20.sol";
import {PriceFeed} from "src/PriceFeed.sol";
import {Growth} from "src/Growth.sol";
import {FullMath} from "src/FullMath.sol";

// Loans count for what a liquidation would bring. Lenders join and leave in hourly batches, each priced more than an
// hour after its last order, from the feed's history, so that it does not matter who calls next, or when.
contract LendingMarket {
    using FullMath for uint256;

    // principal * index / SCALE is the debt. collateral * SCALE / principal is the cover.
    struct Loan { uint256 collateral; uint256 principal; }
    struct Sums { uint256 principal; uint256 backing; }
    struct Pool { uint256 cash; uint256 reserved; uint256 shares; uint256 hour; }
    struct Batch { uint256 lent; uint256 minted; uint256 asked; uint256 burned; uint256 fair; }
    struct Order { uint256 due; uint256 lent; uint256 asked; uint256 burned; }

    uint256 private constant SCALE = 1e45;
    uint256 private constant BONUS = 1.02e18;
    uint256 private constant GRADES = 1 << 14;

    IERC20 private immutable asset;
    IERC20 private immutable collateral;
    PriceFeed private immutable feed;
    uint256 private immutable rate;
    uint256 private immutable start = block.timestamp;

    // The first shares are nobody's, and stand for one unit that is not there.
    Pool private pool = Pool(0, 0, 1e36, block.timestamp / 1 hours);
    uint256 private totalPrincipal;
    mapping(uint256 => Sums) private tree; // A Fenwick tree over grades of cover.
    mapping(uint256 => Batch) private batches; // By the hour at which they are priced.
    mapping(address => Loan) private loans;
    mapping(address => Order) private orders;
    mapping(address => uint256) private shares;
    mapping(address => uint256) private owed;

    constructor(address asset_, address collateral_, address feed_, uint256 rate_) {
        (asset, collateral, feed, rate) = (IERC20(asset_), IERC20(collateral_), PriceFeed(feed_), rate_);
    }

    // Runs before any loan changes, so a batch that is due finds the loans as they were at its hour.
    modifier synced() {
        Pool memory p = pool;
        for (uint256 due = p.hour + 1; due <= lastDue(p); due++) batches[due] = settle(p, due);
        p.hour = block.timestamp / 1 hours;
        pool = p;
        _;
    }

    function lend(uint256 amount) external synced {
        Order storage order = openOrder();
        order.lent = amount;
        batches[order.due].lent += amount;
        require(asset.transferFrom(msg.sender, address(this), amount));
    }

    // The cash is set aside now and caps the payout, so nothing that the lender does later can improve its terms.
    function withdraw(uint256 amount) external synced {
        Order storage order = openOrder();
        uint256 burned = (amount * 1e18).mulDivUp(pool.shares, worth(pool.cash, block.timestamp, feed.price()));
        shares[msg.sender] -= burned;
        (order.asked, order.burned) = (amount, burned);
        batches[order.due].asked += amount;
        batches[order.due].burned += burned;
        pool.reserved += amount;
        require(pool.reserved <= pool.cash, "no free cash");
    }

    function collect() external synced returns (uint256 paid) {
        closeOrder();
        paid = owed[msg.sender];
        delete owed[msg.sender];
        require(asset.transfer(msg.sender, paid));
    }

    function pledge(uint256 amount) external synced {
        Loan memory loan = loans[msg.sender];
        store(msg.sender, loan.collateral + amount, loan.principal);
        require(collateral.transferFrom(msg.sender, address(this), amount));
    }

    function release(uint256 amount) external synced {
        Loan memory loan = loans[msg.sender];
        store(msg.sender, loan.collateral - amount, loan.principal);
        require(!owesOver(msg.sender, 80), "over the limit");
        require(collateral.transfer(msg.sender, amount));
    }

    function borrow(uint256 amount) external synced {
        Loan memory loan = loans[msg.sender];
        store(msg.sender, loan.collateral, loan.principal + amount.mulDivUp(SCALE, index(block.timestamp)));
        require(!owesOver(msg.sender, 80), "over the limit");
        pool.cash -= amount;
        require(pool.reserved <= pool.cash, "no free cash");
        require(asset.transfer(msg.sender, amount));
    }

    function repay(uint256 amount) external synced {
        amount = min(amount, debtOf(msg.sender));
        takePayment(msg.sender, amount, 0, amount * SCALE / index(block.timestamp));
    }

    function liquidate(address borrower, uint256 most) external synced returns (uint256 paid, uint256 seized) {
        require(owesOver(borrower, 90), "healthy");
        Loan memory loan = loans[borrower];
        uint256 price = feed.price();
        (, uint256 cover) = grade(loan.collateral * SCALE / loan.principal);
        seized = min(most, loan.collateral);
        uint256 cleared;
        if (cover <= badCover(block.timestamp, price)) {
            // A slice of a bad loan sells for what it counts for. Rounding up keeps the rest from dropping a grade.
            cleared = loan.principal.mulDivUp(seized, loan.collateral);
            paid = (cleared * cover).mulDivUp(price, SCALE * BONUS);
        } else {
            seized = min(seized, debtOf(borrower).mulDivUp(BONUS, price));
            paid = min(seized.mulDivUp(price, BONUS), debtOf(borrower));
            cleared = paid * SCALE / index(block.timestamp);
        }
        takePayment(borrower, paid, seized, cleared);
        require(collateral.transfer(msg.sender, seized));
    }

    function stakeOf(address lender) external view returns (uint256) {
        Pool memory p = pool;
        Order memory order = orders[lender];
        Batch memory own = batches[order.due];
        for (uint256 due = p.hour + 1; due <= lastDue(p); due++) {
            Batch memory batch = settle(p, due);
            if (due == order.due) own = batch;
        }
        uint256 held = shares[lender] + part(order.lent, own.minted, own.lent);
        return held.mulDiv(worth(p.cash, block.timestamp, feed.price()), p.shares) / 1e18;
    }

    function debtOf(address borrower) public view returns (uint256) {
        return loans[borrower].principal.mulDivUp(index(block.timestamp), SCALE);
    }

    function collateralOf(address borrower) external view returns (uint256) {
        return loans[borrower].collateral;
    }

    function openOrder() private returns (Order storage order) {
        require(closeOrder(), "an order is waiting");
        order = orders[msg.sender];
        order.due = block.timestamp / 1 hours + 2;
    }

    // Each leaver gets the lesser of its own two values. A batch holds the lesser of the two sums, which is enough for
    // that, and gives back what turns out to be spare.
    function closeOrder() private returns (bool) {
        Order memory order = orders[msg.sender];
        if (order.due > pool.hour) return false;
        delete orders[msg.sender];
        Batch storage batch = batches[order.due];
        shares[msg.sender] += part(order.lent, batch.minted, batch.lent);
        uint256 held = min(batch.asked, batch.fair);
        uint256 fair = part(order.burned, batch.fair, batch.burned);
        uint256 paid = min(order.asked, fair);
        batch.asked -= order.asked;
        batch.burned -= order.burned;
        batch.fair -= fair;
        owed[msg.sender] += paid;
        pool.cash += held - paid - min(batch.asked, batch.fair);
        return true;
    }

    // Leavers go first: what they forgo belongs to those who stayed, not to those who join.
    function settle(Pool memory p, uint256 due) private view returns (Batch memory batch) {
        batch = batches[due];
        uint256 total = worth(p.cash, due * 1 hours, priceBefore(due * 1 hours));
        batch.fair = batch.burned.mulDiv(total, p.shares) / 1e18;
        uint256 held = min(batch.asked, batch.fair);
        p.shares -= batch.burned;
        batch.minted = (batch.lent * 1e18).mulDiv(p.shares, total - held * 1e18);
        p.shares += batch.minted;
        p.cash = p.cash + batch.lent - held;
        p.reserved -= batch.asked;
    }

    function lastDue(Pool memory p) private view returns (uint256) {
        return min(p.hour + 2, block.timestamp / 1 hours);
    }

    // Posts of that very second are left out, as a caller could choose to come before or after them.
    function priceBefore(uint256 time) private view returns (uint256 price) {
        uint256 low;
        for (uint256 high = feed.count(); high - low > 1;) {
            uint256 middle = (low + high) / 2;
            (uint256 posted,) = feed.rounds(middle);
            (low, high) = posted < time ? (middle, high) : (low, middle);
        }
        (, price) = feed.rounds(low);
    }

    // The pool's worth, times 1e18: bad loans count for their backing, and the others for their debt.
    function worth(uint256 cash, uint256 time, uint256 price) private view returns (uint256) {
        (uint256 good, uint256 backing) = (totalPrincipal, 0);
        (uint256 node,) = grade(badCover(time, price));
        for (; node != 0; node &= node - 1) {
            good -= tree[node].principal;
            backing += tree[node].backing;
        }
        return (cash + 1) * 1e18 + good.mulDiv(index(time), 1e27) + backing.mulDiv(price, 1e27 * BONUS);
    }

    function takePayment(address borrower, uint256 paid, uint256 seized, uint256 cleared) private {
        Loan memory loan = loans[borrower];
        store(borrower, loan.collateral - seized, loan.principal - min(cleared, loan.principal));
        pool.cash += paid;
        require(asset.transferFrom(msg.sender, address(this), paid));
    }

    function store(address borrower, uint256 pledged, uint256 principal) private {
        tally(loans[borrower], false);
        loans[borrower] = Loan(pledged, principal);
        tally(loans[borrower], true);
    }

    function tally(Loan memory loan, bool add) private {
        if (loan.principal == 0) return;
        (uint256 node, uint256 cover) = grade(loan.collateral * SCALE / loan.principal);
        totalPrincipal = shift(totalPrincipal, loan.principal, add);
        for (; node < GRADES; node += node & (~node + 1)) {
            Sums storage sums = tree[node];
            sums.principal = shift(sums.principal, loan.principal, add);
            sums.backing = shift(sums.backing, loan.principal * cover, add);
        }
    }

    // Rounds a cover down to seven bits. That costs under 1.6%, which goes to the liquidator, so that the loans of one
    // grade go bad together and their sum is exact.
    function grade(uint256 cover) private pure returns (uint256 node, uint256 rounded) {
        uint256 dropped;
        for (uint256 step = 128; step != 0; step /= 2) {
            if (cover >> (dropped + step) >= 64) dropped += step;
        }
        return (dropped * 64 + (cover >> dropped) + 1, cover >> dropped << dropped);
    }

    // The highest cover that does not pay for both the debt and the bonus.
    function badCover(uint256 time, uint256 price) private view returns (uint256) {
        return (index(time) * BONUS - 1) / price;
    }

    function owesOver(address borrower, uint256 percent) private view returns (bool) {
        return debtOf(borrower) * 1e20 > loans[borrower].collateral * feed.price() * percent;
    }

    function index(uint256 time) private view returns (uint256) {
        return Growth.over(rate, time - start);
    }

    function part(uint256 own, uint256 amount, uint256 all) private pure returns (uint256) {
        return own == 0 ? 0 : own.mulDiv(amount, all);
    }

    function shift(uint256 sum, uint256 by, bool add) private pure returns (uint256) {
        return add ? sum + by : sum - by;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
