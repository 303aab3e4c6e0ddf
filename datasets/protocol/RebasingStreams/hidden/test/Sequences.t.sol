// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model} from "./helpers/Model.sol";

// The loops run in calls to this contract, so that each is one transaction.
contract SequencesTest is Model {
    function testErrorsOfManyTopUpsAndWithdrawalsDoNotAddUp() public {
        open(2 ** 118);
        this.drip(1000, 997);
        this.drip(2 ** 110, 2 ** 35);
    }

    function drip(uint256 most, uint256 length) external {
        reseed(length);
        uint256 id = create(alice, bob, most, length);
        for (uint256 i; i < 50; i++) {
            skip(between(1, length / 60));
            topUp(id, anyScale(1, most));
            if (i % 4 == 0) withdraw(id, bob);
        }
        check(id);
        skip(length);
        check(id);
    }

    function testDeepLossesWithoutEndKeepFullPrecision() public {
        open(2 ** 100);
        this.plunge();
    }

    function plunge() external {
        reseed(7);
        for (uint256 i; i < 3; i++) create(person(i), mallory, 2 ** 99, 2 ** 35);
        for (uint256 i; i < 45; i++) {
            token.issue(person(i % 3), 2 ** 119);
            par();
            topUp(1 + i % 3, between(2 ** 118, 2 ** 119));
            token.seize(person(i % 3), net(person(i % 3)));
            skip(between(1, 2 ** 29));
            token.seize(pool, between(1, net(pool) / 2));
            sync();
            checkAll();
            token.seize(pool, net(pool) - anyScale(1, 2 ** 116));
            checkAll();
            if (i % 5 == 0) withdraw(1 + i % 3, mallory);
        }
    }

    function testManySmallLossesStayPrecise() public {
        open(2 ** 118);
        create(alice, bob, 2 ** 117 + 12345, 2 ** 30);
        create(bob, carol, 2 ** 116 + 1, 2 ** 30);
        create(carol, alice, 1e18, 2 ** 30);
        token.setFees(30, 70, 2 ** 100);
        this.erode();
        checkAll();
    }

    function erode() external {
        reseed(3);
        for (uint256 i; i < 100; i++) {
            skip(anyScale(0, 2 ** 26));
            token.seize(pool, anyScale(1, 2 ** 108));
            sync();
        }
    }

    // No one loss is deep, but together they leave about 2^-78 of each share.
    function testManyLossesOfJustUnderHalfStayPrecise() public {
        open(2 ** 118);
        create(alice, bob, 2 ** 117 + 12345, [T0, T0 + 100, T0 + 1000]);
        this.dwindle();
        par();
        topUp(1, 2 ** 116 + 1);
        create(bob, carol, 2 ** 117 + 1, 1000);
        skip(300);
        token.seize(pool, 2 ** 115);
        checkAll();
    }

    function dwindle() external {
        for (uint256 i; i < 80; i++) {
            token.seize(pool, net(pool) * 49 / 100);
            sync();
        }
    }

    function testSequencesWithSmallOrdinaryAndExtremeNumbers() public {
        for (uint256 seed = 1; seed <= 2; seed++) this.wander(seed, 50_000, 100);
        this.wander(3, 1e27, 1e6);
        this.wander(5, 2 ** 118, 2 ** 31);
    }

    function wander(uint256 seed, uint256 shares, uint256 span) external {
        open(shares);
        reseed(seed);
        for (uint256 i; i < 70; i++) {
            if (between(0, 1) == 0) skip(anyScale(1, span / 6));
            if (between(0, 1) == 0) meddle(shares, span);
            act(span);
            if (i % 8 == 0) checkAll();
        }

        // In the end everyone leaves, and only rounding stays.
        for (uint256 i; i < 5; i++) token.setBlocked(person(i), false);
        token.setBlocked(pool, false);
        token.setFees(0, 0, 0);
        skip(3 * span);
        token.setLevy(0);
        token.rebase(2 ** 120);
        for (uint256 id = 1; id <= count; id++) {
            withdraw(id, mallory);
            refund(id, mallory);
        }
        sweep(mallory);
        checkAll();
        assertLe(net(pool), 6 * count + 2, "stranded");
    }

    function meddle(uint256 shares, uint256 span) private {
        uint256 kind = between(0, 11);
        address who = between(0, 4) == 0 ? pool : person(between(0, 4));
        if (kind == 0) token.rebase(anyScale(shares / 2 ** 60 + 100, shares < 2 ** 100 ? shares * 1e6 : 2 ** 120));
        if (kind == 1) token.setFees(anyScale(0, 2000), anyScale(0, 2000), anyScale(0, token.balanceOf(pool)));
        if (kind == 2) token.setLevy(between(0, span < 1e6 ? 1e12 : 1e17 / span));
        if (kind == 3) token.seize(pool, anyScale(0, net(pool)));
        if (kind == 4) token.seize(pool, net(pool) - anyScale(0, net(pool)));
        if (kind == 5) token.issue(pool, anyScale(0, shares / 64));
        if (kind == 6) token.setExempt(who, !token.exempt(who));
        if (kind == 7) token.setBlocked(who, who != pool && !token.blocked(who));
        if (kind == 8) token.setFees(between(0, 2000), between(0, 2000), 0);
        if (kind >= 9 && net(pool) == sum) token.seize(pool, allLocked() - anyScale(0, allLocked()));
    }

    function act(uint256 span) private {
        uint256 kind = count == 0 ? 0 : between(0, 11);
        uint256 id = count == 0 ? 0 : between(count > 3 ? count - 3 : 1, count);
        Entry storage e = entries[id];
        bool over = e.cancelled || block.timestamp >= e.end;
        address other = person(between(0, 4));
        if (kind <= 1) {
            address from = person(between(0, 2));
            uint256 amount = portion(from);
            uint256 start = block.timestamp + between(0, span / 4) - between(0, span < T0 ? span / 4 : T0 / 4);
            uint256 end = (start > block.timestamp ? start : block.timestamp) + between(1, span);
            uint256 cliff = anyScale(start, end);
            if (arrival(from, amount) > 0) create(from, other, amount, [start, cliff, end]);
        } else if (kind <= 3) {
            uint256 amount = portion(e.sender);
            if (!over && arrival(e.sender, amount) > 0) topUp(id, amount);
            else refuses(e.sender, abi.encodeCall(streams.topUp, (id, amount)), "top-up");
        } else if (kind == 4) {
            if (!over) cancel(id);
            else refuses(e.sender, abi.encodeCall(streams.cancel, (id)), "cancel");
        } else if (kind <= 7) {
            withdraw(id, other);
        } else if (kind <= 9) {
            refund(id, other);
        } else if (kind == 10) {
            sweep(other);
        } else {
            sync();
        }
    }

    function portion(address who) private returns (uint256) {
        uint256 most = token.balanceOf(who) / 3 + 1;
        return between(0, 1) == 0 ? between(1, most) : anyScale(1, most);
    }
}
