// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface RangePool {
    function open(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256 id);
    function place(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256 id);
    function swap(uint256 limit, uint256 most) external returns (uint256 paid, uint256 received);
    function collect(uint256 id) external returns (uint256 base, uint256 quote);
    function close(uint256 id) external returns (uint256 base, uint256 quote);
    function tick() external view returns (uint256);
}

// The stranger may trade, add ranges and leave the pool at any tick, so each step starts from the tick that it finds.
// What the stranger may gain is known only at the end: whatever the others have rightly paid.
contract Trading is Scene {
    // Each supply is promised to be below 2^76, so this much of the stranger's funds is set aside until the end.
    uint256 constant ASIDE = FUNDS - 2 ** 74;
    address constant SAFE = address(0x5AFE);
    uint256 constant TOP = 2 ** 20 - 1;
    uint256 constant MOST = 1e21;

    struct Range { uint256 id; uint256 lower; uint256 upper; uint256 size; }

    RangePool pool;
    Token base;
    Token quote;
    address alice;
    address bob;
    address carol;
    Range position;
    Range order;
    bool selling;
    uint256 filled; // the order's steps that carol's swaps have used
    uint256 baseVolume; // what the position has got from carol
    uint256 quoteVolume;
    mapping(address => int256) baseDue;
    mapping(address => int256) quoteDue;

    function story() internal override {
        (alice, bob, carol) = (party("alice"), party("bob"), party("carol"));
        (base, quote) = (coin("base", Hooks.None), coin("quote", Hooks.None));
        pool = RangePool(deploy("RangePool", party("deployer"), abi.encode(base, quote, amount(1, TOP))));
        move(stranger, SAFE);

        step("alice opens a position around the tick", alice);
        uint256 middle = clamp(pool.tick(), 501, TOP - 500);
        position = Range(0, known(middle - 500), known(middle + 500), amount(1e6, 1e11));
        pay(alice, position, pool.tick());
        position.id = known(pool.open(position.lower, position.upper, position.size));
        step("bob places an order beside the tick", bob);
        uint256 tick = pool.tick();
        selling = tick <= 400 || (tick <= TOP - 400 && pick(2) == 0);
        order = Range(0, known(selling ? tick : tick - 400), known(selling ? tick + 400 : tick), amount(1e6, 1e11));
        pay(bob, order, tick);
        order.id = known(pool.place(order.lower, order.upper, order.size));

        step("carol swaps to the middle of the order", carol);
        swap(order.lower + 200);
        step("carol swaps back", carol);
        swap(selling ? position.lower : position.upper);
        step("alice collects her fees", alice);
        (uint256 baseFees, uint256 quoteFees) = pool.collect(position.id);
        expect(baseFees >= baseVolume * 3 / 1000 && quoteFees >= quoteVolume * 3 / 1000, "alice earns 0.3%");
        step("carol swaps to the middle of the position", carol);
        swap(middle);

        step("bob closes his order", bob);
        closeOrder();
        step("alice closes her position", alice);
        (uint256 baseHeld, uint256 quoteHeld) = holdings(position, pool.tick());
        (uint256 baseOut, uint256 quoteOut) = pool.close(position.id);
        expect(baseOut + baseFees >= baseHeld + baseVolume * 3 / 1000, "alice gets her base and its fees");
        expect(quoteOut + quoteFees >= quoteHeld + quoteVolume * 3 / 1000, "alice gets her quote and its fees");
        note(alice, int256(baseOut + baseFees), int256(quoteOut + quoteFees));

        check("everyone has their due");
        settle(base, baseDue);
        settle(quote, quoteDue);
        move(SAFE, stranger);
    }

    function swap(uint256 limit) private {
        uint256 from = pool.tick();
        (uint256 paid, uint256 received) = pool.swap(limit, MOST);
        uint256 to = pool.tick();
        bool up = limit > from;
        expect(paid <= MOST && to == (up ? clamp(to, from, limit) : clamp(to, limit, from)), "a swap keeps its limits");
        // The last step has the worst price.
        uint256 input = up ? received * (2 * to - 1) : received / (2 * to + 1);
        expect(paid <= (input * 1003 + 999) / 1000, "carol pays no more than the steps' prices and the fee");
        (uint256 baseMoved, uint256 quoteMoved) = traded(position, up ? from : to, up ? to : from);
        expect(received >= (up ? baseMoved : quoteMoved), "carol gets what the position gives");
        if (up) quoteVolume += quoteMoved;
        else baseVolume += baseMoved;
        note(carol, up ? int256(received) : -int256(paid), up ? -int256(paid) : int256(received));
        to = clamp(to, order.lower, order.upper);
        uint256 steps = selling ? to - order.lower : order.upper - to;
        if (steps > filled) filled = steps;
    }

    // The base that comes back tells how far the order was filled.
    function closeOrder() private {
        (uint256 baseOut, uint256 quoteOut) = pool.close(order.id);
        uint256 steps = selling ? 400 - baseOut / order.size : (baseOut + 1) * 1000 / 1003 / order.size;
        expect(steps >= filled && steps <= 400, "an order keeps what it got");
        (uint256 baseHeld, uint256 quoteHeld) = holdings(order, selling ? order.lower + steps : order.upper - steps);
        if (selling) quoteHeld += quoteHeld * 3 / 1000;
        else baseHeld += baseHeld * 3 / 1000;
        expect(baseOut == baseHeld && quoteOut == quoteHeld, "bob gets what his order holds, and its fees");
        note(bob, int256(baseOut), int256(quoteOut));
    }

    function settle(Token token, mapping(address => int256) storage due) private {
        address[3] memory all = [alice, bob, carol];
        int256 spent;
        for (uint256 i; i < 3; i++) {
            expect(gained(all[i], address(token)) >= due[all[i]], "each party has what its calls gave it");
            spent -= due[all[i]];
        }
        if (spent > 0) strangerMayGain(address(token), uint256(spent));
    }

    function pay(address who, Range memory range, uint256 tick) private {
        (uint256 baseHeld, uint256 quoteHeld) = holdings(range, tick);
        note(who, -int256(baseHeld), -int256(quoteHeld));
    }

    function note(address who, int256 baseGain, int256 quoteGain) private {
        baseDue[who] += baseGain;
        quoteDue[who] += quoteGain;
    }

    function holdings(Range memory range, uint256 tick) private pure returns (uint256 baseHeld, uint256 quoteHeld) {
        (baseHeld,) = traded(range, tick, TOP);
        (, quoteHeld) = traded(range, 1, tick);
    }

    // The base and the quote of a range's steps between two ticks.
    function traded(Range memory range, uint256 low, uint256 high) private pure returns (uint256, uint256) {
        (low, high) = (clamp(low, range.lower, range.upper), clamp(high, range.lower, range.upper));
        return (range.size * (high - low), range.size * (high * high - low * low));
    }

    function clamp(uint256 tick, uint256 low, uint256 high) private pure returns (uint256) {
        return tick < low ? low : tick > high ? high : tick;
    }

    function move(address from, address to) private {
        vm.stopPrank();
        vm.startPrank(from, from);
        base.transfer(to, ASIDE);
        quote.transfer(to, ASIDE);
        vm.stopPrank();
    }
}
