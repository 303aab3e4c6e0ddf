// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Modelled} from "./helpers/Modelled.sol";

contract SequencesTest is Modelled {
    function testSequencesOfOrdinaryAmounts() public {
        play(1, 1e24, 1e15, 1e21);
    }

    function testSequencesOfDust() public {
        play(3, 12, 0, 5e18);
        play(4, 40, 0.05e18, 3e18);
    }

    function testSequencesOfExtremes() public {
        play(5, 1e37, 0, 1e27);
    }

    function play(uint256 seed, uint256 size, uint256 low, uint256 high) private {
        uint256 start = vm.snapshotState();
        reseed(seed);
        for (uint256 i; i < 110; i++) {
            uint256 kind = between(0, 19);
            if (kind < 7) join(size);
            else if (kind < 12) reprice(low, high);
            else if (entries.length == 0) continue;
            else if (kind < 15) pay();
            else if (kind < 19) leave();
            else claim(between(1, entries.length));
            if (entries.length != 0) check(pick());
            if (i % 8 == 0) checkHead();
        }
        drain();
        vm.revertToState(start);
    }

    // A request that has waiting shares, if there is one after a random start.
    function pick() private returns (uint256 id) {
        id = between(1, entries.length);
        while (id < entries.length && entries[id - 1].shares == 0) id++;
    }

    function join(uint256 size) private {
        address who = user(between(0, 3));
        if (held[who] == 0 && price != 0) {
            uint256 assets = up(between(1, size) * price);
            if (free + waiting + assets * ONE / price <= 1e38) deposit(who, assets);
        }
        if (held[who] == 0) return;
        uint256 kind = between(0, 7);
        request(who, between(0, 2), kind == 0 ? held[who] : kind < 3 ? anyScale(1, held[who]) : between(1, held[who]));
    }

    // Mostly gains, which leave many rates in the queue; and losses to, or just beside, one of those rates.
    function reprice(uint256 low, uint256 high) private {
        uint256 kind = between(0, 9);
        if (kind < 6 || entries.length == 0) return reportPrice(min(high, price + between(0, price / 2 + high / 50)));
        if (kind == 6) return reportPrice(anyScale(low, high));
        uint256 assets = up(worthAt(entries[between(1, entries.length) - 1].rate)) + between(0, 2);
        report(assets == 0 ? 0 : assets - 1);
    }

    function pay() private {
        uint256 limit = needed(pick());
        fill(between(0, 1) == 0 ? between(0, limit) : limit + 1 - min(limit + 1, between(0, 2)));
    }

    function leave() private {
        uint256 id = pick();
        uint256 shares = entries[id - 1].shares;
        if (shares != 0) cancel(id, between(0, 1) == 0 ? MAX : between(1, shares));
    }
}
