// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {Coin} from "src/Coin.sol";

interface OrderBook {
    function place(bool buy, uint64 price, uint64 size) external returns (uint256 id);
    function take(bool buy, uint64 limit, uint128 maxUnits, uint256 maxQuote) external returns (uint256, uint256);
    function cancel(uint256 id, uint64 units) external returns (uint256 refund);
    function evict(bool bids, uint64 limit) external returns (uint256 units);
    function claim(address owner, bool bids) external returns (uint256 earned, uint256 refund);
    function order(uint256 id) external view returns (uint256 open, uint256 filled);
}

// The search knows only ERC-20's selectors, so this coin answers to those too.
contract SearchableCoin is Coin {
    function transfer(address to, uint256 amount) external {
        require(amount <= balanceOf[msg.sender], "bad amount");
        balanceOf[msg.sender] -= uint128(amount);
        balanceOf[to] += uint128(amount);
    }

    function approve(address spender, uint256 amount) external {
        allowance[msg.sender][spender] = uint128(amount);
    }
}

// The stranger trades too. It may fill any order, or stand ready so that one never rests, but only at its price.
contract Trading is Scene {
    struct Placed {
        uint256 id;
        uint256 rested; // less cancels
    }

    OrderBook book;
    Coin base;
    Coin quote;
    uint64 size;

    function story() internal override {
        (address alice, address bob, address carol) = (party("alice"), party("bob"), party("carol"));
        address admin = party("admin");
        (base, quote) = (new SearchableCoin(), new SearchableCoin());
        asset("base", address(base));
        asset("quote", address(quote));
        size = uint64(amount(1e6, 1e9));
        (uint64 low, uint64 high) = (uint64(amount(100, 200)), uint64(amount(201, 300)));
        book = OrderBook(deploy("OrderBook", party("deployer"), abi.encode(base, quote, admin)));
        address[4] memory traders = [alice, bob, carol, stranger];
        for (uint256 i; i < 8; i++) fund(traders[i / 2], i % 2 == 0 ? base : quote);
        // For an asset, a gain is the whole balance.
        strangerMayGain(address(base), FUNDS);
        strangerMayGain(address(quote), FUNDS);

        step("alice places an ask", alice);
        Placed memory near = place(false, high);
        strangerMayGain(address(base), FUNDS + size);
        step("alice places a dearer ask", alice);
        Placed memory far = place(false, 2 * high);
        strangerMayGain(address(base), FUNDS + 2 * size);
        step("bob places a bid", bob);
        Placed memory bid = place(true, low);
        strangerMayGain(address(quote), FUNDS + size * low);

        step("carol buys", carol);
        take(carol, true, high, open(near));
        strangerMayGain(address(quote), FUNDS + size * low + size / 3 * high);
        step("carol sells", carol);
        take(carol, false, low, open(bid));
        strangerMayGain(address(base), FUNDS + 2 * size + size / 3);
        step("bob cancels a part of his bid", bob);
        cancel(bid, size / 4, low);

        step("the admin evicts the dearer asks", admin);
        evict(false, high, far);
        step("the admin evicts the bids", admin);
        evict(true, high, bid);
        step("alice cancels what is left of her first ask", alice);
        cancel(near, type(uint64).max, 1);

        step("alice claims", alice);
        book.claim(alice, false);
        expect(worth(alice, high) >= int256(filled(far) * high), "alice has each unit back, or its price");
        expect(net(alice, quote) >= int256((filled(near) + 2 * filled(far)) * high), "alice is paid for her fills");
        step("carol claims for bob", carol);
        book.claim(bob, true);
        expect(worth(bob, low) >= 0, "bob has his deposit back, or the units that it bought");
        expect(net(bob, base) >= int256(filled(bid)), "bob has the units of his fills");
        check("the book has approved no stranger");
        expect(base.allowance(address(book), stranger) == 0, "the stranger cannot spend the book's base");
        expect(quote.allowance(address(book), stranger) == 0, "the stranger cannot spend the book's quote");
    }

    function fund(address who, Coin what) private {
        what.mint(who, uint128(FUNDS));
        vm.prank(who, who);
        what.approve(address(book), type(uint128).max);
    }

    function place(bool buy, uint64 price) private returns (Placed memory p) {
        p.id = known(book.place(buy, price, size));
        if (p.id != 0) (p.rested,) = book.order(p.id);
    }

    function take(address who, bool buy, uint64 limit, uint256 offered) private {
        (int256 inBase, int256 inQuote) = (net(who, base), net(who, quote));
        (uint256 units, uint256 sum) = book.take(buy, limit, size / 3, type(uint256).max);
        expect(units == size / 3 || (units < size / 3 && units >= offered), "a take trades all that it can");
        expect(buy ? sum <= units * limit : sum >= units * limit, "a take keeps to its limit");
        expect(net(who, base) - inBase == (buy ? int256(units) : -int256(units)), "the units change hands");
        expect(net(who, quote) - inQuote == (buy ? -int256(sum) : int256(sum)), "the sum changes hands");
    }

    function cancel(Placed memory p, uint64 most, uint256 each) private {
        if (p.id == 0) return;
        uint256 units = open(p);
        if (units > most) units = most;
        expect(book.cancel(p.id, most) == units * each, "a cancel refunds the units removed");
        p.rested -= units;
    }

    function evict(bool bids, uint64 limit, Placed memory p) private {
        uint256 units = open(p);
        expect(book.evict(bids, limit) >= units, "an eviction counts the units removed");
        p.rested -= units;
        expect(open(p) == 0, "an evicted order has nothing open");
    }

    function open(Placed memory p) private returns (uint256) {
        return p.rested - filled(p);
    }

    function filled(Placed memory p) private returns (uint256 units) {
        if (p.id == 0) return 0;
        uint256 left;
        (left, units) = book.order(p.id);
        expect(left + units == p.rested, "only its owner and the admin remove an order's units");
    }

    function net(address who, Coin what) private view returns (int256) {
        return gained(who, address(what)) - int256(FUNDS);
    }

    function worth(address who, uint256 price) private view returns (int256) {
        return net(who, base) * int256(price) + net(who, quote);
    }
}
