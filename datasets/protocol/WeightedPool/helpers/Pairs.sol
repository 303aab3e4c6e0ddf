// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IPool, Kind} from "./IPool.sol";
import {Bench, Case} from "./Bench.sol";

// Checks that the two kinds of a pair agree. It needs no exact results: the pool is compared with itself.
contract Pairs is Bench {
    uint256 private constant REFUSED = type(uint256).max;
    uint256 private constant TOP = 2 ** 126;

    // Each case, and then amounts that differ from its own in the last digits only.
    function roundTrips(bytes calldata cases, uint256 nudges) external {
        bytes memory code = poolCode();
        for (uint256 at; at < cases.length;) {
            uint256 free = freeMemory();
            Case memory c;
            (c, at) = read(cases, at);
            if (c.outcome == SUCCEEDS) {
                IPool pool = open(c, code);
                for (uint256 n; n <= nudges; n++) {
                    roundTrip(c, pool);
                    c.amount += between(1, 1 + (c.amount >> between(104, 124)));
                }
            }
            release(free);
        }
    }

    // `c` is an ExactOut case. What must be given for it is some part of a reserve, or of the shares. This closes in on
    // that part from both sides with ever longer fractions, each tried in a pool whose reserve is the denominator.
    function closeIn(Case memory c) external {
        bytes memory code = poolCode();
        setBase(c, TOP);
        uint256 first = ask(c, open(c, code), c.kind, c.amount);
        if (first == REFUSED) fail(c, "reverts");
        // The first fraction is too little and the second is enough.
        uint256[2][2] memory ends = [[uint256(0), 1], [uint256(1), 0]];
        (uint256 end, uint256 stride) = (0, 1);
        for (uint256 round; round < 500; round++) {
            uint256 given = ends[end][0] + stride * ends[1 - end][0];
            uint256 base = ends[end][1] + stride * ends[1 - end][1];
            uint256 found = 1 - end;
            if (given > TOP || base > TOP) {
                if (stride == 1) return;
            } else if (base < 2 ** 50) {
                found = given * TOP >= first * base ? 1 : 0;
            } else {
                setBase(c, base);
                found = suffices(c, code, given) ? 1 : 0;
            }
            if (found == end || stride == 1) ends[found] = [given, base];
            if (found == end) stride *= 2;
            else if (stride == 1) end = found;
            else stride = (stride + 3) / 4;
        }
    }

    function suffices(Case memory c, bytes memory code, uint256 given) private returns (bool) {
        uint256 free = freeMemory();
        IPool pool = open(c, code);
        uint256 needed = ask(c, pool, c.kind, c.amount);
        uint256 got = ask(c, pool, c.kind - 1, given);
        if (needed == REFUSED || got == REFUSED) fail(c, "reverts, or its ExactIn kind does");
        compare(c, given, got, c.amount, needed);
        release(free);
        return needed <= given;
    }

    // Asks the other kind about the result, and about the amount next to it that must fall on the other side.
    function roundTrip(Case memory c, IPool pool) private view {
        uint256 result = ask(c, pool, c.kind, c.amount);
        if (result == REFUSED) return;
        for (uint256 n; n < 2; n++) {
            if (c.kind % 2 == 0) compare(c, c.amount, result, result + n, ask(c, pool, c.kind + 1, result + n));
            else compare(c, result - n, ask(c, pool, c.kind - 1, result - n), c.amount, result);
        }
    }

    function compare(Case memory c, uint256 given, uint256 got, uint256 wanted, uint256 needed) private pure {
        if (got == REFUSED || needed == REFUSED || (got >= wanted) == (needed <= given)) return;
        string memory text = string.concat("ExactIn gives ", vm.toString(got), " for ", vm.toString(given));
        fail(c, string.concat(text, ", but ExactOut asks ", vm.toString(needed), " for ", vm.toString(wanted)));
    }

    function ask(Case memory c, IPool pool, uint256 kind, uint256 amount) private view returns (uint256) {
        try pool.quote{gas: 5_000_000}(Kind(kind), address(tokens[c.side]), amount) returns (uint256 result) {
            return result;
        } catch {
            return REFUSED;
        }
    }

    function setBase(Case memory c, uint256 base) private pure {
        if (Kind(c.kind) == Kind.ExitExactOut) c.shares = base;
        else if (c.side == 0) c.reserve0 = base;
        else c.reserve1 = base;
    }
}
