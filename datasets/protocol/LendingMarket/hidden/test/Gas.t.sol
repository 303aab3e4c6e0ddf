// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/MarketBase.sol";
import {Crowd} from "./helpers/Crowd.sol";

contract WorstGasTest is MarketBase {
    Crowd crowd;

    function setUp() public {
        vm.warp(START - REST);
        crowd = new Crowd();
        (asset, collateral, feed) = (new PlainToken(18), new PlainToken(18), crowd.newFeed());
        market = IMarket(deploy("LendingMarket", abi.encode(asset, collateral, feed, 0)));
        lend(alice, 1000e18);
        lend(carol, 100e18);
        skip(REST);
        loan(bob, 200e18, 100e18);
        loan(mallory, 1000e18, 1e18);
        fund(keeper);
    }

    // Each call is measured as the first one after the wait.
    function measureAll() private {
        measure(alice, abi.encodeCall(market.stakeOf, (carol)));
        measure(alice, abi.encodeCall(market.debtOf, (bob)));
        measure(alice, abi.encodeCall(market.lend, (1e18)));
        measure(alice, abi.encodeCall(market.withdraw, (1e18)));
        measure(carol, abi.encodeCall(market.collect, ()));
        measure(bob, abi.encodeCall(market.pledge, (1e27)));
        measure(bob, abi.encodeCall(market.repay, (99e18)));
        measure(mallory, abi.encodeCall(market.borrow, (20e18)));
        measure(mallory, abi.encodeCall(market.release, (900e18)));
        measure(keeper, abi.encodeCall(market.liquidate, (bob, 50e18)));
    }

    function measure(address who, bytes memory data) private {
        uint256 snapshot = vm.snapshotState();
        assertLe(gasOf(who, address(market), data), 1_500_000, "gas");
        vm.revertToState(snapshot);
    }

    function testManyLoans() public {
        crowd.borrow(market, collateral, 600);
        withdraw(carol, 10e18);
        skip(1 hours);
        lend(keeper, 10e18);
        crowd.post(feed, 1, 0.03e18);
        skip(REST);
        measureAll();
    }

    function testManyOrdersAndPostsThenYearsOfSilence() public {
        crowd.lend(market, asset, 250);
        skip(REST);
        crowd.withdraw(market, feed, 250);
        withdraw(carol, 10e18);
        skip(1 hours);
        lend(keeper, 10e18);
        crowd.post(feed, 400, 0.4e18);
        skip(9 * 365 days);
        crowd.post(feed, 600, 0.3e18);
        measureAll();
    }
}
