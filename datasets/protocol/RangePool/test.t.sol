// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface Pool {
    function open(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256);
    function place(uint256 lower, uint256 upper, uint256 liquidity) external returns (uint256);
    function swap(uint256 limit, uint256 most) external returns (uint256, uint256);
    function collect(uint256 id) external returns (uint256, uint256);
    function close(uint256 id) external returns (uint256, uint256);
    function tick() external view returns (uint256);
}

contract RangePoolTest is Test {
    PlainToken base = new PlainToken(6);
    PlainToken quote = new PlainToken(18);
    Pool pool;

    function setUp() public {
        pool = Pool(deploy("RangePool", abi.encode(base, quote, 100)));
        base.endow(address(this), 1e18, address(pool));
        quote.endow(address(this), 1e18, address(pool));
    }

    function testAPositionHoldsBothTokens() public {
        assertEq(pool.open(90, 120, 1000), 1, "id");
        assertEq(base.balanceOf(address(pool)), 20_000, "base");
        assertEq(quote.balanceOf(address(pool)), 1_900_000, "quote");
    }

    function testASwapTakesWholeSteps() public {
        pool.open(90, 120, 1000);
        (uint256 paid, uint256 received) = pool.swap(120, 500_000);
        assertEq(pool.tick(), 102, "tick");
        assertEq(paid, 404_000 + 1212, "paid");
        assertEq(received, 2000, "received");
    }

    function testAPositionEarnsBothWays() public {
        uint256 id = pool.open(90, 120, 1000);
        pool.swap(110, 1e9);
        pool.swap(105, 1e9);
        (uint256 baseFees, uint256 quoteFees) = pool.collect(id);
        assertEq(baseFees, 15, "base");
        assertEq(quoteFees, 6300, "quote");
    }

    function testAnOrderTradesOneWay() public {
        uint256 id = pool.place(100, 120, 1000);
        pool.swap(110, 1e9);
        pool.swap(100, 1e9);
        (uint256 baseOut, uint256 quoteOut) = pool.close(id);
        assertEq(baseOut, 10_000, "base");
        assertEq(quoteOut, 2_100_000 + 6300, "quote");
    }
}
