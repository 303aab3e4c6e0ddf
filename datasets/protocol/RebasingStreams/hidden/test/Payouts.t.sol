// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model} from "./helpers/Model.sol";

contract PayoutsTest is Model {
    function setUp() public {
        open(1e30);
    }

    function testRebasesAndFeesFallOnTheirOwnStream() public {
        token.setFees(300, 100, 1e21);
        for (uint256 i; i < 4; i++) {
            token.rebase([uint256(3e30), 7e35, 11e20, 2e30][i]);
            uint256 id = create(alice, bob, token.balanceOf(alice) / 1e6, 100);
            skip(33);
            token.rebase(token.totalSupply() / 3);
            token.setExempt([mallory, carol, pool, bob][i], true);
            withdraw(id, carol);
            skip(1);
            cancel(id);
            refund(id, alice);
            token.issue(pool, 1e22);
            sweep(admin);
            checkAll();
            token.setExempt([mallory, carol, pool, bob][i], false);
        }
    }

    function testPaysTheLargestAmountAroundTheFeeTiers() public {
        create(alice, bob, 1e9, 1e6);
        for (uint256 i; i < 12; i++) {
            token.setFees(0, 0, 0);
            par();
            uint256 id = create(alice, bob, 12_000, 1);
            skip(1);
            // 12,000 shares pay for 10,000 at the dear rate and 11,881 at the cheap one.
            uint256 edge = [9999, 10_000, 10_001, 11_881, 11_882, type(uint256).max][i / 2];
            if (i % 2 == 0) token.setFees(2000, 100, edge);
            else token.setFees(100, 2000, edge);
            withdraw(id, bob);
            check(id);
        }
    }

    function testTheLevyFallsOnAllStreamsAlike() public {
        create(alice, bob, 4e29, 1e6);
        create(bob, carol, 3e29, 1e6);
        token.setLevy(1e11);
        for (uint256 i; i < 7; i++) {
            skip(50_000);
            checkAll();
            if (i == 0) create(carol, alice, 1e18, 1e6);
            if (i == 1) topUp(3, 1e18);
            if (i == 2) withdraw(1, mallory);
            if (i == 3) withdraw(2, carol);
            if (i == 4) cancel(1);
            if (i == 5) refund(1, alice);
            if (i == 6) {
                token.issue(pool, 2e29);
                skip(50_000);
                sweep(bob);
            }
            checkAll();
        }
    }

    function testWholeBalancesGoInAndOut() public {
        token.setFees(250, 250, 0);
        token.rebase(1e21 + 1);
        uint256 id = create(alice, bob, token.balanceOf(alice), 100);
        skip(10);
        token.issue(alice, 1e25);
        topUp(id, token.balanceOf(alice));
        skip(90);
        withdraw(id, bob);
        assertEq(net(pool), 0, "left after the last withdrawal");
        id = create(bob, carol, 1e9, 100);
        cancel(id);
        refund(id, bob);
        assertEq(net(pool), 0, "left after the last refund");
    }

    function testAPayoutLeavesTheDustOfOthers() public {
        create(alice, carol, 5, 1);
        for (uint256 i; i < 4; i++) {
            par();
            uint256 id = create(alice, bob, 1e20 + 1000, 1);
            if (i == 1) cancel(id);
            skip(1);
            token.rebase(token.totalShares() / 1e10);
            if (i >= 2) token.setFees(0, 0, type(uint256).max);
            if (i == 3) token.setFees(0, 2000, token.balanceOf(pool));
            if (i == 1) refund(id, alice);
            else withdraw(id, bob);
            checkAll();
            // What could not be sent is still there when it is worth more.
            par();
            withdraw(id, bob);
            refund(id, alice);
        }
        assertEq(withdraw(1, carol), 5, "the dust");
    }

    function testAHoldingWorthNothingIsKept() public {
        create(alice, bob, 1e6, 100);
        cancel(create(alice, bob, 1e6, 100));
        token.setFees(2000, 2000, 0);
        token.setLevy(1e9);
        token.rebase(1e12);
        skip(50);
        assertEq(withdraw(1, bob) + refund(2, alice) + sweep(admin), 0, "paid from dust");
        sync();
        skip(1);
        cancel(1);
        skip(1);
        create(carol, bob, 1, 100);
        checkAll();
        par();
        withdraw(1, bob);
        refund(2, alice);
        checkAll();
    }
}
