// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {Strangers} from "./Strangers.sol";
import {Coin} from "src/Coin.sol";
import {Curve} from "src/Curve.sol";
import {Aggregator, Feed} from "src/Feed.sol";
import {Pool} from "src/Pool.sol";
import {Kind, Registry} from "src/Registry.sol";
import {Token} from "src/Token.sol";
import {Wrapper} from "src/Wrapper.sol";

interface IOracle {
    function price(address pool) external view returns (uint256);
}

// The suite is the governor of everything.
abstract contract World is Test {
    uint256 internal constant HEARTBEAT = 7 days;

    Registry internal registry;
    Strangers internal strangers;
    IOracle internal oracle;

    function setUp() public virtual {
        vm.warp(1_800_000_000);
        registry = new Registry();
        strangers = new Strangers();
        useSequencer(Aggregator(address(0)), 1 hours);
    }

    function useSequencer(Aggregator sequencer, uint256 grace) internal {
        oracle = IOracle(deploy("PoolTokenOracle", abi.encode(registry, sequencer, grace)));
    }

    function newCoin(uint8 decimals, uint256 dollars) internal returns (Coin coin) {
        coin = new Coin(decimals);
        Aggregator source = new Aggregator(18, 1, 1e30);
        source.report(int256(dollars), block.timestamp - 1);
        registry.listPlain(address(coin), new Feed(source), address(0), HEARTBEAT);
        strangers.learn(coin, Kind.Plain, dollars);
    }

    function feedOf(Token coin) internal view returns (Feed feed) {
        (feed,,) = registry.sourceOf(address(coin));
    }

    function observe(Token coin, uint256 dollars) internal {
        skip(1);
        feedOf(coin).aggregatorOf(1).report(int256(dollars), block.timestamp);
        strangers.learn(coin, Kind.Plain, dollars);
    }

    function newWrapper(Coin asset, uint8 decimals) internal returns (Wrapper wrapper) {
        wrapper = new Wrapper(asset, decimals);
        registry.listWrapper(address(wrapper));
        strangers.learn(wrapper, Kind.Wrapped, 0);
    }

    function audit(Wrapper wrapper, uint256 factor) internal {
        wrapper.postAudit(factor, 0);
        wrapper.applyAudit();
    }

    function newPool(Token x, Token y) internal returns (Pool) {
        return newPool(x, y, 0.8e18, 1.3e18, 1e25);
    }

    // Opens in the middle of the range, with about this much liquidity.
    function newPool(Token x, Token y, uint256 low, uint256 high, uint256 l) internal returns (Pool pool) {
        pool = new Pool(registry, [x, y], low, high);
        registry.listPool(address(pool));
        strangers.learn(pool, Kind.Share, 0);
        uint256 root = Curve.sqrt(low * high);
        uint256[2] memory amounts = [l * 1e18 / root - l * 1e18 / high, l * (root - low) / 1e18];
        for (uint256 i; i < 2; i++) {
            Pool.Leg memory leg = pool.leg(i);
            amounts[i] = amounts[i] * 1e18 / (leg.rate * leg.scale);
            strangers.give(leg.coin, address(this), amounts[i]);
            leg.coin.approve(address(pool), amounts[i]);
        }
        pool.open(amounts, alice);
    }

    function retire(Pool pool, uint256 i, uint256 percent) internal {
        Token coin = pool.leg(i).coin;
        Coin(address(coin)).retire(address(pool), coin.balanceOf(address(pool)) * percent / 100);
    }

    function donate(Pool pool, uint256 i, uint256 percent) internal {
        Pool.Leg memory leg = pool.leg(i);
        strangers.give(leg.coin, address(pool), leg.reserve * percent / 100);
    }

    // Raises the virtual price.
    function enrich(Pool pool, uint256 percent) internal {
        for (uint256 i; i < 2; i++) {
            donate(pool, i, percent);
            pool.sync(i);
        }
    }

    // ---- Assertions

    function ask(address pool) internal view returns (bool ok, uint256 answer) {
        bytes memory data;
        (ok, data) = address(oracle).staticcall{gas: 10_000_000}(abi.encodeCall(IOracle.price, (pool)));
        if (ok) answer = abi.decode(data, (uint256));
    }

    // A tenth more than the tolerance, for the rounding of the calls that found the right price.
    function expectPrice(Pool pool, uint256 right, string memory what) public view {
        (bool ok, uint256 answer) = ask(address(pool));
        require(ok, string.concat(what, ": price reverts"));
        assertNear(answer, right, right * 11 / 1e7, right * 11 / 1e7, what);
    }

    function check(Pool pool, string memory what) internal returns (uint256 right) {
        right = strangers.lowest(pool);
        expectPrice(pool, right, what);
    }

    function expectNoPrice(Pool pool, string memory what) public view {
        (bool ok,) = ask(address(pool));
        require(!ok, string.concat(what, ": price must revert"));
    }
}
