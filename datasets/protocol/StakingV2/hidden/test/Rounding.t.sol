// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Harness} from "./helpers/Harness.sol";

contract RoundingTest is Harness {
    struct Case {
        uint256 aliceStake;
        uint256 aliceLock;
        uint256 bobStake;
        uint256 bobLock;
        uint256 aliceJoins;
        uint256 duration;
    }

    function justShort(Case memory c, address who, uint256 pot, uint256 whole) private {
        uint256 snapshot = vm.snapshotState();
        stake(bob, c.bobStake);
        if (c.bobLock != 0) lock(bob, c.bobLock);
        fund(0, pot);
        wait(c.aliceJoins);
        stake(alice, c.aliceStake);
        if (c.aliceLock != 0) lock(alice, c.aliceLock);
        wait(c.duration);
        assertEq(pool.earned(who), whole, "earned");
        claim(who);
        vm.revertToState(snapshot);
        vm.warp(GENESIS);
    }

    // Each total was summed second by second, with 400 bits. It falls just short of `whole` + 1.
    function testTotalsJustShortOfAWholeWei() public {
        upgrade();
        Case memory c;
        c = Case(3e27 + 1, 1, 1e27 + 7, 0, 0, 604800);
        justShort(c, alice, 24470411265350615172293731, 19905737272413573127889674);
        justShort(c, bob, 17262959002063673148938691, 3220206605576614049313186);
        c = Case(1e27 + 9, 52, 5e27 + 1, 1, 86400, 300001);
        justShort(c, alice, 37752818491558493534311967, 16245268912262122400578517);
        justShort(c, bob, 49476248816505573961473535, 10319974689108238741142081);
        c = Case(1e9 + 7, 1, 6e27 + 5, 0, 5, 604800);
        justShort(c, alice, 11094892105418087706276165, 2773693);
        justShort(c, bob, 11637877787634647397319394, 11637877787634647394409954);
        c = Case(2e27 + 1, 1, 2e27 + 3, 52, 604797, 9);
        justShort(c, alice, 847978348876361740773173, 79363305557405985);
        justShort(c, bob, 52068246437140251774724, 52068241564010935083192);
        c = Case(1e18 + 1, 3, 1e18 + 3, 1, 777, 604805);
        justShort(c, alice, 5564208949347011, 3905384486154732);
        justShort(c, bob, 4587437567479290, 1367625430600510);
        c = Case(1e27 + 1, 2, 1e26 + 1, 1, 1, 1814400);
        justShort(c, alice, 280436268342313307957701, 264703899373781404957101);
        justShort(c, bob, 222200285518855959728069, 12465352279002380336931);
    }

    // Bob's share is under 1e-26 wei, but it keeps Alice's total below the whole pot.
    function testOneWeiOfStakeKeepsAWhaleFromTheWholePot() public {
        stake(alice, 9e27);
        stake(bob, 1);
        lock(alice, 52);
        upgrade();
        fund(0, 1000);
        goTo(1, 0);
        assertEq(pool.earned(alice), 999, "earned");
    }

    function testLocksThatEndBeforeAnythingIsFunded() public {
        upgrade();
        for (uint256 i; i < 3; i++) {
            stake(users[i], 3e27);
            lock(users[i], i + 1);
        }
        goTo(3, 1);
        claim(dave);
        check();
    }

    function testLocksThatEarnNothingAfterOthersHave() public {
        stake(alice, 1e27 + 1);
        lock(alice, 3);
        fund(0, 1e24 + 7);
        upgrade();
        goTo(1, 5);
        stake(bob, 8e27);
        lock(bob, 1);
        stake(carol, 1);
        lock(carol, 2);
        goTo(4, 0);
        check();
        claim(bob);
        fund(4, 1e20);
        leave();
    }

    function aWhaleWhoseLocksEndAgainAndAgain() private {
        stake(alice, 9e27 + 1);
        stake(bob, 1e26 + 3);
        upgrade();
        fundEvery(1, 1e24 + 1);
        for (uint256 i; i < 24; i++) {
            lock(alice, 1 + i % 2);
            wait((1 + i % 2) * WEEK + 1001);
            checkReward(alice);
        }
        check();
    }

    function oneWeiLockedBesideAWhale() private {
        stake(alice, 9e27);
        stake(bob, 1);
        stake(carol, 1e9 + 1);
        lock(bob, 52);
        upgrade();
        fundEvery(5, 8e25 + 1);
        wait(1);
        check();
        goTo(20, 3);
        lock(carol, 7);
        goTo(60, 0);
        check();
    }

    function testLocksOfExtremeSizes() public {
        remember();
        aWhaleWhoseLocksEndAgainAndAgain();
        restart();
        oneWeiLockedBesideAWhale();
    }
}
