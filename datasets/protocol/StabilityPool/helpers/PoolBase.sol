// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";
import {PlainToken} from "./PlainToken.sol";
import {IdealPool} from "./IdealPool.sol";

interface IStabilityPool {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function claim() external returns (uint256 collateralPaid, uint256 rewardPaid);
    function liquidate(uint256 debt, uint256 payment) external;
    function fund(uint256 amount, uint256 duration) external;
    function waitingOf(address who) external view returns (uint256);
    function activeOf(address who) external view returns (uint256);
    function collateralOf(address who) external view returns (uint256);
    function rewardOf(address who) external view returns (uint256);
    function totalActive() external view returns (uint256);
}

// Makes each call on both the pool and the ideal pool. Accounts are numbered.
abstract contract PoolBase is Test {
    using IdealPool for IdealPool.State;

    uint256 constant MAX = type(uint128).max;
    uint256 constant PURSE = 1 << 200;
    uint256 constant ALICE = 0;
    uint256 constant BOB = 1;
    uint256 constant CAROL = 2;
    uint256 constant MALLORY = 3;
    address constant liquidator = address(0x11C1DA);
    address constant funder = address(0xF04DE2);

    PlainToken stable;
    PlainToken collateral;
    PlainToken reward;
    IStabilityPool pool;
    IdealPool.State ideal;
    uint256[4] collateralClaimed;
    uint256[4] rewardClaimed;

    function setUp() public {
        vm.warp(500_000 hours + 1000);
        stable = new PlainToken(18);
        collateral = new PlainToken(8);
        open(new PlainToken(6));
    }

    function open(PlainToken reward_) internal {
        reward = reward_;
        pool = IStabilityPool(deploy("StabilityPool", abi.encode(stable, collateral, reward, liquidator, funder)));
        for (uint256 i; i < 4; i++) stable.endow(user(i), PURSE, address(pool));
        collateral.endow(liquidator, PURSE, address(pool));
        reward.endow(funder, PURSE, address(pool));
    }

    function user(uint256 who) internal pure returns (address) {
        return [alice, bob, carol, mallory][who];
    }

    // ---- Calls

    function send(address who, bytes memory data) internal virtual {
        vm.prank(who);
        (bool ok,) = address(pool).call(data);
        require(ok, "a call that the rules allow reverts");
    }

    function refuse(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(pool).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    function deposit(uint256 who, uint256 amount) internal {
        send(user(who), abi.encodeCall(pool.deposit, (amount)));
        ideal.deposit(who, amount);
    }

    function withdraw(uint256 who, uint256 amount) internal {
        send(user(who), abi.encodeCall(pool.withdraw, (amount)));
        ideal.withdraw(who, amount);
    }

    function withdrawAll(uint256 who) internal {
        uint256 amount = pool.waitingOf(user(who)) + pool.activeOf(user(who));
        if (amount != 0) withdraw(who, amount);
    }

    function liquidate(uint256 debt, uint256 payment) internal {
        send(liquidator, abi.encodeCall(pool.liquidate, (debt, payment)));
        ideal.liquidate(debt, payment);
    }

    function liquidateDownTo(uint256 left, uint256 payment) internal {
        liquidate(ideal.active - left, payment);
    }

    function fund(uint256 amount, uint256 duration) internal {
        send(funder, abi.encodeCall(pool.fund, (amount, duration)));
        ideal.fund(amount, duration);
    }

    function claim(uint256 who) internal {
        uint256 collateralDue = pool.collateralOf(user(who));
        uint256 rewardDue = pool.rewardOf(user(who));
        vm.prank(user(who));
        (uint256 collateralPaid, uint256 rewardPaid) = pool.claim();
        assertEq(collateralPaid, collateralDue, "collateral claimed");
        assertEq(rewardPaid, rewardDue, "reward claimed");
        collateralClaimed[who] += collateralPaid;
        rewardClaimed[who] += rewardPaid;
    }

    function pass(uint256 time) internal {
        ideal.pass(block.timestamp, block.timestamp + time);
        skip(time);
    }

    function untilHour() internal view returns (uint256) {
        return 1 hours - block.timestamp % 1 hours;
    }

    function join(uint256 who, uint256 amount) internal {
        deposit(who, amount);
        pass(untilHour());
    }

    function room() internal view returns (uint256) {
        return MAX - ideal.active - ideal.waiting;
    }

    // ---- Checks

    function check(uint256 who) internal view {
        IdealPool.Account storage a = ideal.accounts[who];
        assertEq(pool.waitingOf(user(who)), a.waiting, "waitingOf");
        uint256 active = pool.activeOf(user(who));
        assertLe(active, a.fraction > type(uint256).max - (1 << 20) ? a.whole + 1 : a.whole, "activeOf");
        assertGe(active, twoBelow(a.fraction == 0 ? a.whole : a.whole + 1), "activeOf");
        checkEarned(pool.collateralOf(user(who)) + collateralClaimed[who], a.collateral, "collateral earned");
        checkEarned(pool.rewardOf(user(who)) + rewardClaimed[who], a.reward, "reward earned");
    }

    function checkAll() internal view {
        assertEq(pool.totalActive(), ideal.active, "totalActive");
        for (uint256 i; i < 4; i++) check(i);
    }

    // Everyone leaves with what the views promise, and the tokens agree with the books.
    function closeOut() internal {
        checkAll();
        for (uint256 i; i < 4; i++) {
            withdrawAll(i);
            claim(i);
            assertEq(collateral.balanceOf(user(i)), collateralClaimed[i], "collateral received");
            assertEq(reward.balanceOf(user(i)), rewardClaimed[i], "reward received");
        }
        checkAll();
        assertEq(stable.balanceOf(address(pool)), ideal.active, "stablecoin left");
    }

    // The slack of 2^-72 covers the model's own rounding.
    function checkEarned(uint256 found, uint256 earned, string memory what) private pure {
        assertLe(found, (earned + (1 << 24)) >> 96, what);
        assertGe(found, twoBelow((earned + type(uint96).max) >> 96), what);
    }

    function twoBelow(uint256 value) private pure returns (uint256) {
        return value < 2 ? 0 : value - 2;
    }
}
