// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {PlainToken} from "./helpers/PlainToken.sol";
import {PoolBase} from "./helpers/PoolBase.sol";

// Every call here is measured.
contract WorstCaseGasTest is PoolBase {
    function budget(bytes4 call) private view returns (uint256, string memory) {
        if (call == pool.deposit.selector) return (245_000, "gas of deposit");
        if (call == pool.withdraw.selector) return (177_000, "gas of withdraw");
        if (call == pool.claim.selector) return (216_000, "gas of claim");
        if (call == pool.liquidate.selector) return (305_000, "gas of liquidate");
        if (call == pool.fund.selector) return (121_000, "gas of fund");
        return (83_000, "gas of a view");
    }

    function send(address who, bytes memory data) internal override {
        (uint256 most, string memory what) = budget(bytes4(data));
        assertLe(gasOf(who, address(pool), data), most, what);
    }

    function attempt(address who, bytes memory data) private {
        uint256 state = vm.snapshotState();
        send(who, data);
        vm.revertToState(state);
    }

    function limitAllowance(PlainToken token, address who) private {
        vm.prank(who);
        token.approve(address(pool), PURSE);
    }

    function giveAway(address who) private {
        uint256 all = stable.balanceOf(who);
        vm.prank(who);
        stable.transfer(admin, all);
    }

    // Each call is the first after an hour at which deposits joined, and finds the tokens at their dearest.
    function tryEveryCall(address who) private {
        deposit(MALLORY, 5);
        pass(2 hours);
        uint256 state = vm.snapshotState();
        send(who, abi.encodeCall(pool.activeOf, (who)));
        send(who, abi.encodeCall(pool.collateralOf, (who)));
        send(who, abi.encodeCall(pool.rewardOf, (who)));
        send(who, abi.encodeCall(pool.waitingOf, (who)));
        send(who, abi.encodeCall(pool.totalActive, ()));
        attempt(who, abi.encodeCall(pool.claim, ()));
        stable.mint(who, 2);
        limitAllowance(stable, who);
        attempt(who, abi.encodeCall(pool.deposit, (1)));
        giveAway(who);
        if (pool.activeOf(who) != 0) send(who, abi.encodeCall(pool.withdraw, (1)));
        vm.revertToState(state);
    }

    function tryLiquidatorAndFunder() private {
        deposit(MALLORY, 5);
        pass(2 hours);
        uint256 state = vm.snapshotState();
        giveAway(liquidator);
        limitAllowance(collateral, liquidator);
        limitAllowance(reward, funder);
        uint256 all = pool.totalActive();
        attempt(liquidator, abi.encodeCall(pool.liquidate, (all, MAX - 1)));
        attempt(liquidator, abi.encodeCall(pool.liquidate, (all - 1, MAX - 1)));
        attempt(liquidator, abi.encodeCall(pool.liquidate, (all / 3, MAX - 1)));
        send(funder, abi.encodeCall(pool.fund, (MAX / 7, 365 days)));
        vm.revertToState(state);
    }

    function testGasOfFirstCalls() public {
        limitAllowance(reward, funder);
        attempt(funder, abi.encodeCall(pool.fund, (MAX, 365 days)));
        attempt(carol, abi.encodeCall(pool.claim, ()));
        limitAllowance(stable, carol);
        attempt(carol, abi.encodeCall(pool.deposit, (MAX)));
        tryEveryCall(alice);
        tryLiquidatorAndFunder();
        fund(MAX / 3, 365 days);
        join(BOB, MAX / 3);
        tryEveryCall(bob);
        tryEveryCall(alice);
        // The pool holds no collateral yet, and the product passes through many sizes.
        for (uint256 i; i < 5; i++) {
            tryLiquidatorAndFunder();
            liquidateDownTo(ideal.active >> 45, 0);
            join(BOB, MAX / 3);
        }
        liquidateDownTo(1, MAX);
        tryEveryCall(alice);
        liquidateDownTo(0, MAX);
        pass(2 hours);
        attempt(carol, abi.encodeCall(pool.deposit, (MAX)));
        tryEveryCall(alice);
        tryEveryCall(bob);
        closeOut();
    }

    // A wipe-out comes between Alice's two deposits, and she returns when the second is alive and when it is long gone.
    function testGasOfTwoForgottenDeposits() public {
        for (uint256 round; round < 3; round++) {
            uint256 state = vm.snapshotState();
            fund(MAX / 2, 365 days);
            join(BOB, MAX / 5);
            liquidateDownTo(ideal.active >> (1 + 60 * round), MAX);
            join(ALICE, MAX / 5);
            deposit(ALICE, MAX / 5);
            pass(100);
            liquidateDownTo(1, MAX / 3);
            pass(100);
            liquidateDownTo(0, MAX / 3);
            pass(1 hours);
            liquidateDownTo(7, MAX / 3);
            tryEveryCall(alice);
            for (uint256 i; i < 4; i++) {
                join(BOB, MAX / 5);
                pass(100);
                liquidateDownTo(i % 2, MAX / 3);
                if (i != 0) tryEveryCall(alice);
            }
            check(ALICE);
            vm.revertToState(state);
        }
    }

    function testGasAfterLeavingAndComingBack() public {
        fund(MAX / 2, 365 days);
        deposit(BOB, MAX / 3);
        join(ALICE, 1 << 100);
        withdrawAll(ALICE);
        claim(ALICE);
        tryEveryCall(alice);
        join(ALICE, MAX / 3);
        liquidateDownTo(1 << 30, MAX);
        tryEveryCall(alice);
        liquidateDownTo(0, MAX);
        deposit(ALICE, MAX / 3);
        join(BOB, MAX / 3);
        liquidateDownTo(1 << 30, MAX);
        tryEveryCall(alice);
        for (uint256 i; i < 4; i++) {
            tryLiquidatorAndFunder();
            join(BOB, MAX / 7);
            liquidateDownTo(ideal.active >> 50, MAX);
        }
        closeOut();
    }

    function testGasAfterManyNearWipeOuts() public {
        fund(MAX / 2, 365 days);
        join(BOB, 1e20);
        pass(100);
        liquidate(7e19, 1e30);
        join(ALICE, MAX / 4);
        liquidate(12345, MAX);
        deposit(CAROL, MAX / 4);
        join(ALICE, MAX / 4);
        liquidateDownTo(1 << 100, MAX);
        for (uint256 i; i < 48; i++) {
            join(BOB, 1 << 100);
            liquidateDownTo(ideal.active >> (i < 28 ? 13 : 99), MAX);
            if (i == 6 || i == 18 || i == 27 || i == 47) {
                tryEveryCall(alice);
                tryEveryCall(carol);
            }
        }
        join(BOB, room());
        liquidateDownTo(1, MAX);
        deposit(BOB, 1e18);
        pass(3650 days);
        fund(1e18, 1 days);
        closeOut();
    }

    function testGasAfterACrowdAndManyWipeOuts() public {
        fund(1e30, 365 days);
        join(ALICE, 1e18);
        this.crowd();
        tryEveryCall(alice);
        liquidateDownTo(0, 1e18);
    }

    // One transaction, to save time. The model does not follow it, and is left empty like the pool.
    function crowd() external {
        for (uint256 i; i < 160; i++) {
            address who = address(uint160(0xC0000 + i));
            stable.endow(who, 1e18, address(pool));
            vm.prank(who);
            pool.deposit(1e18);
            if (i >= 80) continue;
            skip(1 hours);
            uint256 all = pool.totalActive();
            vm.prank(liquidator);
            pool.liquidate(all, 1e18);
        }
        delete ideal;
        ideal.waiting = 80e18;
    }
}
