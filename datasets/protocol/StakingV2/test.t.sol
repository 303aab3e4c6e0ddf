// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {IToken} from "../src/IToken.sol";
import {StakingV1} from "../src/StakingV1.sol";
import {TimedProxy} from "../src/TimedProxy.sol";

interface IStaking {
    function stake(uint256 amount) external;
    function lock(uint256 duration) external;
    function unstake(uint256 amount) external;
    function withdraw() external;
    function claim() external;
    function fund(uint256 epoch, uint256 amount) external;
    function stakeOf(address user) external view returns (uint256);
    function earned(address user) external view returns (uint256);
    function totalWeight() external view returns (uint256);
}

contract StakingV2Test is Test {
    uint256 constant GENESIS = 1_700_000_000;
    uint256 constant SWITCH = GENESIS + 2.5 weeks;
    PlainToken token;
    IStaking pool;

    // Alice stakes under V1 in epoch 0. Epochs 1 and 2 have pots, and the switch is in the middle of epoch 2.
    function setUp() public {
        vm.warp(GENESIS);
        token = new PlainToken(18);
        TimedProxy proxy = new TimedProxy(address(new StakingV1(IToken(address(token)), GENESIS)));
        pool = IStaking(address(proxy));
        token.endow(address(this), 1000e18, address(pool));
        token.endow(alice, 100e18, address(pool));
        token.endow(bob, 100e18, address(pool));
        vm.prank(alice);
        pool.stake(100e18);
        pool.fund(1, 0.2e18);
        pool.fund(2, 0.8e18);
        proxy.schedule(deploy("StakingV2", abi.encode(token, GENESIS, SWITCH)), SWITCH);
        vm.warp(SWITCH);
    }

    function testKeepsStakeAndRewards() public view {
        assertEq(pool.stakeOf(alice), 100e18, "stake");
        assertNear(pool.earned(alice), 0.6e18, 2, 0, "earned");
    }

    function testSharesByWeightEachSecond() public {
        vm.startPrank(bob);
        pool.stake(100e18);
        assertEq(pool.totalWeight(), 200e18 * 1 weeks, "weight");
        skip(0.25 weeks);
        pool.claim();
        assertNear(token.balanceOf(bob), 0.1e18, 2, 0, "claimed");
    }

    function testLockAddsFallingWeightUnderTheCap() public {
        pool.fund(2, 500e18);
        vm.prank(alice);
        pool.lock(2);
        assertEq(pool.totalWeight(), 100e18 * 2.5 weeks, "weight");
        skip(2);
        assertEq(pool.totalWeight(), 100e18 * (2.5 weeks - 2), "weight");
        assertNear(pool.earned(alice), 0.6e18 + uint256(100e18 * (5 weeks - 1)) / (100 * 604800 ** 2), 1, 0, "earned");
    }

    function testReleasesStakeWhenTheEpochEnds() public {
        vm.startPrank(alice);
        pool.unstake(40e18);
        skip(0.5 weeks);
        pool.withdraw();
        assertEq(token.balanceOf(alice), 40e18, "withdrawn");
    }
}
