// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IPool {
    function initialize(uint256[4] calldata amounts) external;
    function trade(int256[4] calldata gets, uint256 open, int256 least) external returns (int256);
    function quote(int256[4] calldata gets, uint256 open) external view returns (int256);
    function state() external view returns (uint256[4] memory);
    function sharesOf(address holder) external view returns (uint256);
}

contract StablePoolTest is Test {
    PlainToken[3] coins = [new PlainToken(18), new PlainToken(18), new PlainToken(18)];
    IPool pool;

    function setUp() public {
        pool = IPool(deploy("StablePool", abi.encode(coins, 100, 400)));
        for (uint256 i; i < 3; i++) coins[i].endow(alice, 1e24, address(pool));
        vm.startPrank(alice);
        pool.initialize([uint256(1000e18), 2000e18, 3000e18, 6000e18]);
    }

    function testSwap() public {
        int256 out = pool.trade([int256(-100e18), 0, 0, 0], 1, 100e18);
        assertEq(uint256(out), 103229702660589924008, "the result");
        assertEq(coins[1].balanceOf(alice), 1e24 - 2000e18 + uint256(out), "the payout");
        assertEq(pool.state()[0], 1100e18, "the reserve");
    }

    function testJoinWithOneCoin() public {
        assertEq(uint256(pool.quote([int256(0), -500e18, 0, 0], 3)), 498458376203402396701, "the quote");
        pool.trade([int256(0), -500e18, 0, 0], 3, 0);
        assertEq(pool.sharesOf(alice), 6000e18 + 498458376203402396701, "the shares");
    }

    function testExitInProportion() public {
        require(pool.trade([int256(500e18), 1000e18, 1500e18, 0], 3, -3000e18) == -3000e18, "half of the shares");
        assertEq(pool.state()[3], 3000e18, "the total");
    }
}
