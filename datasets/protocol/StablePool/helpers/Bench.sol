// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PlainToken} from "./PlainToken.sol";

interface IPool {
    function initialize(uint256[4] calldata amounts) external;
    function trade(int256[4] calldata gets, uint256 open, int256 least) external returns (int256);
    function quote(int256[4] calldata gets, uint256 open) external view returns (int256);
    function state() external view returns (uint256[4] memory);
    function sharesOf(address holder) external view returns (uint256);
}

struct Case {
    uint256 amp;
    uint256 fee;
    uint256 open;
    bool clear; // the result over the reals is at least 1/32 from a whole number
    uint256[4] was;
    uint256[4] becomes; // zero at `open` if the trade must revert
}

// Makes pools and trades with them, many to a transaction.
contract Bench {
    uint256 constant MAX = type(uint112).max;
    uint256 constant RICH = 2 ** 140;

    PlainToken[3] coins = [new PlainToken(18), new PlainToken(6), new PlainToken(0)];
    uint256 luck;

    // A case is twelve numbers, each a byte of length and then that many bytes.
    function read(bytes memory data, uint256 from) public pure returns (Case memory c, uint256 next) {
        uint256[12] memory n;
        next = from;
        for (uint256 i; i < 12; i++) {
            uint256 size = uint8(data[next++]);
            uint256 word;
            assembly { word := mload(add(add(data, 32), next)) }
            n[i] = word >> (256 - 8 * size);
            next += size;
        }
        c = Case(n[0], n[1], n[2], n[3] == 1, [n[4], n[5], n[6], n[7]], [n[8], n[9], n[10], n[11]]);
    }

    function make(bytes memory code, uint256 amp, uint256 fee, uint256[4] memory x) public returns (IPool pool) {
        uint256 free;
        assembly { free := mload(0x40) }
        code = bytes.concat(code, abi.encode(coins, amp, fee));
        assembly {
            pool := create(0, add(code, 32), mload(code))
            mstore(0x40, free)
        }
        require(address(pool) != address(0), "the constructor reverts");
        for (uint256 i; i < 3; i++) coins[i].endow(address(this), RICH, address(pool));
        pool.initialize(x);
    }

    function prepare(bytes memory code, bytes memory data)
        external returns (uint256 count, Case[] memory cases, IPool[] memory pools)
    {
        (cases, pools) = (new Case[](64), new IPool[](64));
        for (uint256 from; from < data.length; count++) {
            (cases[count], from) = read(data, from);
            pools[count] = make(code, cases[count].amp, cases[count].fee, cases[count].was);
        }
    }

    function check(bytes memory code, bytes memory data) external {
        for (uint256 from; from < data.length;) {
            Case memory c;
            (c, from) = read(data, from);
            checkCase(make(code, c.amp, c.fee, c.was), c);
        }
    }

    function checkCase(IPool pool, Case memory c) private {
        (int256[4] memory gets, int256 wanted) = request(c.was, c.becomes, c.open);
        (bool ok, int256 found) = ask(pool, gets, c.open);
        if (c.becomes[c.open] == 0) {
            require(!ok, "a quote that leaves the range must revert");
            (ok,) = address(pool).call{gas: 3_000_000}(abi.encodeCall(pool.trade, (gets, c.open, type(int256).min)));
            require(!ok, "a trade that leaves the range must revert");
            return;
        }
        require(ok, "a quote reverts");
        require(found <= wanted, "a quote is not fair to the holders");
        require(found == wanted, "a quote is not the best fair one");
        require(pool.trade(gets, c.open, wanted) == wanted, "the trade differs from the quote");
        uint256[4] memory x = pool.state();
        for (uint256 i; i < 4; i++) {
            require(x[i] == c.becomes[i], "the state after a trade");
            require(x[i] == (i < 3 ? coins[i].balanceOf(address(pool)) : pool.sharesOf(address(this))), "a balance");
        }
    }

    // Makes trades of every size, then puts back all but one quantity: that one must show no gain. Now and then
    // the quote comes from a new pool in the same state, as the past must not matter.
    function roundTrips(bytes memory code, uint256 seed, uint256 amp, uint256 fee, uint256 stepBits) external {
        luck = seed;
        uint256[4] memory start = [draw(110) + 9, draw(110) + 9, draw(110) + 9, 2 ** 56 + draw(100)];
        IPool pool = make(code, amp, fee, start);
        uint256 made;
        for (uint256 step; step < 16; step++) {
            IPool twin = step % 5 == 4 ? make(code, amp, fee, pool.state()) : pool;
            if (wander(pool, twin, step % 4, stepBits)) made++;
            showsNoGain(pool, start, step / 4);
        }
        require(made >= 6, "too many trades revert");
    }

    function wander(IPool pool, IPool twin, uint256 open, uint256 stepBits) private returns (bool) {
        uint256[4] memory y = pool.state();
        for (uint256 i; i < 4; i++) {
            uint256 size = draw(stepBits);
            if (luck >> 254 == 0 && y[i] + size <= MAX) y[i] += size;
            if (luck >> 254 == 1 && size < y[i]) y[i] -= size;
        }
        (int256[4] memory gets,) = request(pool.state(), y, open);
        (bool ok, int256 result) = ask(twin, gets, open);
        if (ok) require(pool.trade(gets, open, result) == result, "the trade differs from the quote");
        return ok;
    }

    function showsNoGain(IPool pool, uint256[4] memory start, uint256 open) private view {
        (int256[4] memory gets, int256 even) = request(pool.state(), start, open);
        (bool ok, int256 result) = ask(pool, gets, open);
        require(!ok || result <= even, "a round trip gains");
    }

    function request(uint256[4] memory x, uint256[4] memory y, uint256 open)
        public pure returns (int256[4] memory gets, int256 result)
    {
        for (uint256 i; i < 4; i++) gets[i] = (int256(x[i]) - int256(y[i])) * (i < 3 ? int256(1) : -1);
        (result, gets[open]) = (gets[open], 0);
    }

    function ask(IPool pool, int256[4] memory gets, uint256 open) private view returns (bool, int256) {
        try pool.quote{gas: 3_000_000}(gets, open) returns (int256 result) {
            return (true, result);
        } catch {
            return (false, 0);
        }
    }

    function draw(uint256 bits) private returns (uint256) {
        luck = uint256(keccak256(abi.encode(luck)));
        return (luck >> 16) % 2 ** (1 + luck % bits);
    }
}
