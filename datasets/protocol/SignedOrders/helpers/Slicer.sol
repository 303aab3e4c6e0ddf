// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./OrdersBase.sol";

// A taker that checks guarantees 1 to 5 after each of its fills. It knows nothing of how payments are split.
contract Slicer {
    ISignedOrders private immutable book;
    HookToken private immutable goods;
    HookToken private immutable cash;

    // Party 0 is the maker, and the rest are the fees.
    struct Run {
        Entry[] entries;
        uint256 size;
        uint256 cost;
        uint256 sold;
        uint256[] totals;
        uint256[] start;
        uint256[] got;
    }

    constructor(ISignedOrders book_, HookToken goods_, HookToken cash_) {
        (book, goods, cash) = (book_, goods_, cash_);
    }

    // Buys the slices and then the rest. After each, it first takes any slice that it sees cannot be paid for.
    function buy(Entry memory e, uint256[] memory slices) external {
        Run memory r;
        r.entries = new Entry[](1);
        r.entries[0] = e;
        r.size = e.order.sellAmount;
        uint256 n = e.order.fees.length + 1;
        (r.totals, r.start, r.got) = (new uint256[](n), new uint256[](n), new uint256[](n));
        for (uint256 i; i < n; i++) {
            r.totals[i] = i == 0 ? e.order.buyAmount : e.order.fees[i - 1].amount;
            r.cost += r.totals[i];
            r.start[i] = holding(e.order, i);
        }
        for (uint256 i; i < slices.length && r.sold < r.size; i++) {
            take(r, slices[i]);
            uint256 slice = hardest(r);
            if (slice != 0) take(r, slice);
        }
        if (r.sold < r.size) take(r, r.size);
        require(r.got[0] == r.totals[0], "the maker's total is not exact");
        require(book.sold(e.order) == r.size, "sold is wrong");
    }

    function take(Run memory r, uint256 slice) private {
        r.entries[0].amount = slice;
        if (slice > r.size - r.sold) slice = r.size - r.sold;
        uint256 paid = cash.balanceOf(address(this));
        uint256 held = cash.balanceOf(address(book));
        uint256 stock = goods.balanceOf(address(this));
        require(book.fill(r.entries)[0] == slice, "a good slice is not filled");
        require(goods.balanceOf(address(this)) == stock + slice, "the taker's goods are wrong");
        paid -= cash.balanceOf(address(this));
        require(paid <= divUp(r.cost * slice, r.size), "the taker pays too much");
        r.sold += slice;
        for (uint256 i; i < r.got.length; i++) {
            uint256 got = holding(r.entries[0].order, i) - r.start[i];
            require(got >= r.got[i], "something is taken back");
            require(got >= least(r, i, r.sold), i == 0 ? "the maker is below its price" : "a fee is too low");
            require(i == 0 || got <= divUp(r.totals[i] * r.sold, r.size), "a fee is too high");
            require(paid >= got - r.got[i], "more is handed out than was paid");
            paid -= got - r.got[i];
            if (i != 0) held += got - r.got[i];
            r.got[i] = got;
        }
        require(paid == 0 && cash.balanceOf(address(book)) == held, "the contract does not hold what it owes");
    }

    // Looks at the next two points at which each party needs a unit more. Zero if takers could pay for them all.
    function hardest(Run memory r) private pure returns (uint256) {
        for (uint256 k; k < 2 * r.got.length; k++) {
            uint256 i = k / 2;
            uint256 units = r.got[i] + k % 2;
            if (units >= r.totals[i]) continue;
            uint256 end = i == 0 ? units * r.size / r.totals[0] + 1 : divUp((units + 1) * r.size, r.totals[i]);
            uint256 needed;
            for (uint256 j; j < r.got.length; j++) {
                uint256 must = least(r, j, end);
                if (must > r.got[j]) needed += must - r.got[j];
            }
            if (needed > divUp(r.cost * (end - r.sold), r.size)) return end - r.sold;
        }
        return 0;
    }

    function least(Run memory r, uint256 i, uint256 sold) private pure returns (uint256) {
        unchecked {
            return (r.totals[i] * sold + (i == 0 ? r.size - 1 : 0)) / r.size;
        }
    }

    function holding(Order memory o, uint256 i) private view returns (uint256) {
        return i == 0 ? cash.balanceOf(o.maker) : book.owed(address(cash), o.fees[i - 1].payee);
    }

    function divUp(uint256 a, uint256 b) private pure returns (uint256) {
        unchecked {
            return (a + b - 1) / b;
        }
    }
}
