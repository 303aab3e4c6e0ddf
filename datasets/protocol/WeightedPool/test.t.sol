// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

enum Kind { SwapExactIn, SwapExactOut, JoinExactIn, JoinExactOut, ExitExactIn, ExitExactOut }

interface IPool {
    function initialize(uint256 amount0, uint256 amount1, uint256 shares) external;
    function trade(Kind kind, address token, uint256 amount, uint256 limit) external returns (uint256 result);
    function quote(Kind kind, address token, uint256 amount) external view returns (uint256 result);
    function reserves() external view returns (uint256 reserve0, uint256 reserve1);
    function totalShares() external view returns (uint256);
    function sharesOf(address holder) external view returns (uint256);
}

contract WeightedPoolTest is Test {
    PlainToken gold = new PlainToken(18);
    PlainToken cash = new PlainToken(18);
    IPool pool;

    function setUp() public {
        pool = IPool(deploy("WeightedPool", abi.encode(gold, cash, 0.8e18, 0.003e18)));
        gold.endow(alice, 10_000e18, address(pool));
        cash.endow(alice, 10_000e18, address(pool));
        vm.startPrank(alice);
        pool.initialize(1000e18, 5000e18, 100e18);
    }

    function testSwap() public {
        assertEq(pool.trade(Kind.SwapExactIn, address(gold), 10e18, 0), 194_527_355_778_800_480_505, "cash bought");
        assertEq(cash.balanceOf(alice), 5000e18 + 194_527_355_778_800_480_505, "cash held");
        (uint256 reserve0,) = pool.reserves();
        assertEq(reserve0, 1010e18, "reserve of gold");
    }

    function testJoin() public {
        assertEq(pool.trade(Kind.JoinExactIn, address(cash), 500e18, 0), 1_919_995_160_298_285_073, "shares minted");
        assertEq(pool.sharesOf(alice), 100e18 + 1_919_995_160_298_285_073, "shares held");
    }

    function testExit() public {
        assertEq(pool.quote(Kind.ExitExactIn, address(gold), 10e18), 123_330_870_634_339_984_692, "gold quoted");
        assertEq(pool.trade(Kind.ExitExactIn, address(gold), 10e18, 0), 123_330_870_634_339_984_692, "gold paid");
        assertEq(pool.totalShares(), 90e18, "shares left");
    }

    function testBuyingBackAQuote() public view {
        assertEq(pool.quote(Kind.SwapExactOut, address(gold), 194_527_355_778_800_480_505), 10e18, "gold to pay");
    }
}
