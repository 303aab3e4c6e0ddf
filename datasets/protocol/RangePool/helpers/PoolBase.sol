// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {PlainToken} from "./PlainToken.sol";

interface IPool {
    function open(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256);
    function place(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256);
    function swap(uint256 limit, uint256 most) external returns (uint256, uint256);
    function collect(uint256 id) external returns (uint256, uint256);
    function close(uint256 id) external returns (uint256, uint256);
    function tick() external view returns (uint256);
}

// Makes each call as a transaction, and checks its result, its transfers and its gas against a list of ranges.
abstract contract PoolBase is Test {
    uint256 internal constant TOP = 2 ** 20 - 1;
    uint256 internal constant MIDDLE = 2 ** 19;
    uint256 internal constant SUPPLY = 2 ** 76 - 1;
    uint256 internal constant ANY = type(uint256).max;

    uint256 internal constant OPEN_GAS = 1_650_000;
    uint256 internal constant PLACE_GAS = 1_650_000;
    uint256 internal constant SWAP_GAS = 255_000;
    uint256 internal constant COLLECT_GAS = 720_000;
    uint256 internal constant CLOSE_GAS = 1_000_000;

    struct Range {
        address owner;
        uint24 lower;
        uint24 upper;
        uint24 split; // It holds quote below this tick, and base above.
        bool sells;
        bool buys;
        uint256 liquidity;
        uint256 baseOwed; // In thousandths.
        uint256 quoteOwed;
    }

    PlainToken internal base = new PlainToken(6);
    PlainToken internal quote = new PlainToken(18);
    IPool internal pool;
    uint256 internal tick;
    uint256 internal lastId;
    uint256[] internal live;
    mapping(uint256 => Range) internal ranges;

    function start(uint256 first) internal {
        pool = IPool(deploy("RangePool", abi.encode(base, quote, first)));
        tick = first;
    }

    function fund(address who, uint256 baseAmount, uint256 quoteAmount) internal {
        base.endow(who, baseAmount, address(pool));
        quote.endow(who, quoteAmount, address(pool));
    }

    function startFunded(uint256 first) internal {
        start(first);
        fund(alice, SUPPLY / 4, SUPPLY / 4);
        fund(bob, SUPPLY / 4, SUPPLY / 4);
    }

    function refuses(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(pool).call(data);
        require(!ok, string.concat("accepts ", what));
    }

    function open(address who, uint256 lower, uint256 upper, uint256 liquidity) internal returns (uint256) {
        note(who, lower, upper, liquidity, false);
        return deposit(abi.encodeCall(IPool.open, (lower, upper, liquidity)), OPEN_GAS, "gas of open");
    }

    function place(address who, uint256 lower, uint256 upper, uint256 liquidity) internal returns (uint256) {
        note(who, lower, upper, liquidity, true);
        return deposit(abi.encodeCall(IPool.place, (lower, upper, liquidity)), PLACE_GAS, "gas of place");
    }

    function swap(address who, uint256 limit, uint256 most) internal {
        bool up = limit > tick;
        (bytes memory answer, int256 baseGain, int256 quoteGain) =
            send(who, abi.encodeCall(IPool.swap, (limit, most)), SWAP_GAS, "gas of swap");
        uint256 end = pool.tick();
        require(up ? tick <= end && end <= limit : limit <= end && end <= tick, "the tick is out of bounds");
        if (end != limit) require(cost(up ? end + 1 : end - 1) > most, "the swap stops early");
        (uint256 input, uint256 output) = trade(end, true);
        input = withFee(input);
        assertLe(input, most, "the cost of the steps taken");
        (uint256 paid, uint256 received) = abi.decode(answer, (uint256, uint256));
        assertEq(paid, input, "paid");
        assertEq(received, output, "received");
        require((up ? quoteGain : baseGain) == -int256(input), "the swap takes a wrong amount");
        require((up ? baseGain : quoteGain) == int256(output), "the swap sends a wrong amount");
    }

    function collect(uint256 id) internal {
        payOut(id, abi.encodeCall(IPool.collect, (id)), COLLECT_GAS, "gas of collect");
    }

    function close(uint256 id) internal {
        Range storage r = ranges[id];
        (uint256 baseHeld, uint256 quoteHeld) = holdings(r);
        r.baseOwed += baseHeld * 1000;
        r.quoteOwed += quoteHeld * 1000;
        payOut(id, abi.encodeCall(IPool.close, (id)), CLOSE_GAS, "gas of close");
        uint256 i;
        while (live[i] != id) i++;
        live[i] = live[live.length - 1];
        live.pop();
    }

    function closeAll() internal {
        while (live.length > 0) close(live[0]);
    }

    // ---- The model

    function note(address who, uint256 lower, uint256 upper, uint256 liquidity, bool order) internal {
        Range storage r = ranges[++lastId];
        (r.owner, r.lower, r.upper, r.liquidity) = (who, uint24(lower), uint24(upper), liquidity);
        (r.sells, r.buys) = (!order || lower >= tick, !order || lower < tick);
        r.split = uint24(clamp(tick, lower, upper));
        live.push(lastId);
    }

    function cost(uint256 end) internal returns (uint256) {
        (uint256 input,) = trade(end, false);
        return withFee(input);
    }

    function trade(uint256 end, bool done) internal returns (uint256 input, uint256 output) {
        bool up = end > tick;
        if (end == tick) return (0, 0);
        for (uint256 i = live.length; i > 0; i--) {
            Range storage r = ranges[live[i - 1]];
            (uint256 from, uint256 to) = (r.split, clamp(end, r.lower, r.upper));
            if (up ? !r.sells || to <= from : !r.buys || to >= from) continue;
            uint256 size = r.liquidity * (up ? to - from : from - to);
            input += up ? size * (from + to) : size;
            output += up ? size : size * (from + to);
            if (!done) continue;
            r.split = uint24(to);
            if (up) r.quoteOwed += 3 * size * (from + to);
            else r.baseOwed += 3 * size;
        }
        if (done) tick = end;
    }

    function withFee(uint256 input) internal pure returns (uint256) {
        return (input * 1003 + 999) / 1000;
    }

    function clamp(uint256 t, uint256 lower, uint256 upper) internal pure returns (uint256) {
        return t < lower ? lower : t > upper ? upper : t;
    }

    function holdings(Range storage r) private view returns (uint256, uint256) {
        uint256 split = r.split;
        return (r.liquidity * (r.upper - split), r.liquidity * (split - r.lower) * (split + r.lower));
    }

    // ---- Transactions

    function deposit(bytes memory data, uint256 budget, string memory what) private returns (uint256) {
        (bytes memory answer, int256 baseGain, int256 quoteGain) = send(ranges[lastId].owner, data, budget, what);
        (uint256 baseHeld, uint256 quoteHeld) = holdings(ranges[lastId]);
        assertEq(abi.decode(answer, (uint256)), lastId, "id");
        require(baseGain == -int256(baseHeld) && quoteGain == -int256(quoteHeld), "a wrong deposit is taken");
        return lastId;
    }

    function payOut(uint256 id, bytes memory data, uint256 budget, string memory what) private {
        Range storage r = ranges[id];
        (bytes memory answer, int256 baseGain, int256 quoteGain) = send(r.owner, data, budget, what);
        (uint256 baseOut, uint256 quoteOut) = abi.decode(answer, (uint256, uint256));
        assertEq(baseOut, r.baseOwed / 1000, "base paid out");
        assertEq(quoteOut, r.quoteOwed / 1000, "quote paid out");
        require(baseGain == int256(baseOut) && quoteGain == int256(quoteOut), "a wrong amount is sent");
        r.baseOwed %= 1000;
        r.quoteOwed %= 1000;
    }

    function send(address who, bytes memory data, uint256 budget, string memory what)
        private
        returns (bytes memory answer, int256 baseGain, int256 quoteGain)
    {
        baseGain = -int256(base.balanceOf(who));
        quoteGain = -int256(quote.balanceOf(who));
        address target = address(pool);
        bool ok;
        vm.prank(who);
        uint256 used = gasleft();
        (ok, answer) = target.call(data);
        used -= gasleft();
        require(ok, "a valid call reverts");
        assertLe(used, budget, what);
        baseGain += int256(base.balanceOf(who));
        quoteGain += int256(quote.balanceOf(who));
    }
}
