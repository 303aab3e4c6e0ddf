// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Coin} from "../src/Coin.sol";
import {Aggregator, Feed} from "../src/Feed.sol";
import {Pool} from "../src/Pool.sol";
import {Registry} from "../src/Registry.sol";
import {Token} from "../src/Token.sol";

interface IOracle {
    function price(address pool) external view returns (uint256);
}

contract PoolTokenOracleTest is Test {
    Registry private registry;
    Aggregator private sequencer;
    Aggregator[2] private sources;
    Pool private pool;
    IOracle private oracle;

    // A thousand each of two dollar coins, in a range of prices from 1/4 to 4. That makes 2,000 shares.
    function setUp() public {
        vm.warp(1_800_000_000);
        registry = new Registry();
        sequencer = new Aggregator(0, 0, 1);
        sequencer.report(0, block.timestamp - 1 days);
        oracle = IOracle(deploy("PoolTokenOracle", abi.encode(registry, sequencer, 1 hours)));

        Coin[2] memory coins = [new Coin(18), new Coin(6)];
        uint256[2] memory amounts = [uint256(1000e18), 1000e6];
        for (uint256 i; i < 2; i++) {
            sources[i] = new Aggregator(8, 1, 1e20);
            sources[i].report(1e8, block.timestamp - 60);
            registry.listPlain(address(coins[i]), new Feed(sources[i]), address(0), 1 days);
        }
        pool = new Pool(registry, [Token(coins[0]), coins[1]], 0.5e18, 2e18);
        registry.listPool(address(pool));
        for (uint256 i; i < 2; i++) {
            coins[i].issue(address(this), amounts[i]);
            coins[i].approve(address(pool), amounts[i]);
        }
        pool.open(amounts, alice);
    }

    function testPricesABalancedPool() public view {
        assertNear(oracle.price(address(pool)), 1e18, 1e12, 1e12, "price");
    }

    function testFollowsTheFeeds() public {
        sources[0].report(2.25e8, block.timestamp);
        assertNear(oracle.price(address(pool)), 1.375e18, 1.375e12, 1.375e12, "price");
    }

    function testRevertsWhenTheFeedsAreOld() public {
        oracle.price(address(pool));
        skip(2 days);
        vm.expectRevert();
        oracle.price(address(pool));
    }
}
