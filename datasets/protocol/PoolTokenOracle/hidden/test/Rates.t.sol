// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

contract RatesTest is World {
    Coin private asset;
    Coin private cash;
    Wrapper private wrapper;
    Pool private pool;

    function setUp() public override {
        super.setUp();
        (asset, cash) = (newCoin(6, 1.02e18), newCoin(18, 1e18));
        wrapper = newWrapper(asset, 12);
        audit(wrapper, 1.4e18);
        pool = newPool(wrapper, cash);
    }

    function testAWrappersFees() public {
        wrapper.setFees(0.01e18, 0.05e18, 0);
        check(pool, "no quota");
        wrapper.setFees(0.01e18, 0.05e18, 1);
        check(pool, "a small quota");
        wrapper.setFees(0.01e18, 0.05e18, 1e20);
        uint256 right = check(pool, "a large quota");
        strangers.rush(wrapper);
        expectPrice(pool, right, "the quota is used up");
    }

    function testARateThatHasRisenOrFallen() public {
        wrapper.setGrowth(1e11);
        skip(3599);
        check(pool, "risen, too soon to update");
        skip(1);
        check(pool, "risen");
        pool.updateRate(0);
        audit(wrapper, 0.9e18);
        skip(3599);
        check(pool, "fallen, too soon to update");
        skip(1);
        check(pool, "fallen");
        skip(1);
        check(pool, "fallen, a second later");
    }

    function testAnAuditCountsOnlyInItsWindow() public {
        wrapper.postAudit(0.8e18, 100);
        skip(99);
        check(pool, "not yet due");
        skip(1);
        check(pool, "due");
        skip(3 days - 1);
        check(pool, "the last second");
        skip(1);
        check(pool, "lapsed");
        skip(1);
        check(pool, "lapsed, a second later");
        audit(wrapper, 0.9e18);
        check(pool, "applied");
        wrapper.postAudit(1.3e18, 0);
        check(pool, "a gain is due");
    }

    // With one update, it is sometimes worse before the audit, and sometimes after.
    function testAGainAndThenALoss() public {
        audit(wrapper, 1.2e18);
        skip(1 hours);
        uint256[3] memory factors = [uint256(0.9e18), 0.8e18, 0.5e18];
        for (uint256 i; i < 3; i++) {
            wrapper.postAudit(factors[i], 0);
            observe(asset, i == 2 ? 2.5e18 : 1.02e18);
            pool.setRateInterval(1 hours);
            check(pool, "one update");
            pool.setRateInterval(0);
            check(pool, "any number of updates");
            pool.setRateInterval(1);
            check(pool, "one update a second");
        }
    }

    function testTwoWrappedCoins() public {
        Wrapper second = newWrapper(cash, 8);
        Pool both = newPool(wrapper, second);
        both.setCut(0.25e18);
        enrich(both, 10);
        audit(wrapper, 0.9e18);
        audit(second, 0.8e18);
        skip(1 hours);
        check(both, "both have fallen");
        for (uint256 i; i < 2; i++) {
            (Wrapper rising, Wrapper falling) = i == 0 ? (wrapper, second) : (second, wrapper);
            uint256 state = vm.snapshotState();
            audit(rising, 1.5e18);
            rising.postAudit(0.85e18, 0);
            falling.postAudit(0.7e18, 0);
            check(both, "one is best updated early and one late");
            vm.revertToState(state);
        }
    }

    function testAMissingCoinBesideAWrappedOne() public {
        retire(pool, 1, 40);
        wrapper.postAudit(0.7e18, 0);
        check(pool, "too soon to update");
        skip(1 hours);
        check(pool, "one update");
    }

    function testLossesOfAnInnerPoolReachTheOuter() public {
        pool.setCut(0.3e18);
        Pool outer = newPool(pool, newCoin(6, 0.45e18));
        enrich(pool, 30);
        retire(pool, 1, 20);
        wrapper.postAudit(0.9e18, 0);
        check(outer, "too soon to update");
        skip(1 hours);
        check(outer, "one update");
        outer.setRateInterval(0);
        check(outer, "any number of updates");
        retire(outer, 1, 25);
        check(outer, "and a missing coin");
    }

    // The inner share is worth least if its rate is updated early, but the outer share if that is done late.
    function testTheWorstForTheInnerPoolIsNotTheWorstForTheOuter() public {
        Pool outer = newPool(pool, newCoin(18, 0.2e18));
        outer.setRateInterval(0);
        audit(wrapper, 1.3e18);
        wrapper.postAudit(0.7e18, 0);
        skip(1 hours);
        check(pool, "inner");
        check(outer, "outer");
    }

    function testOneWrapperInBothPools() public {
        Pool outer = newPool(pool, wrapper, 0.4e18, 1e18, 1e24);
        audit(wrapper, 1.15e18);
        enrich(pool, 5);
        wrapper.postAudit(0.75e18, 0);
        skip(1 hours);
        check(outer, "one update each");
        pool.setRateInterval(0);
        check(outer, "any number in the inner pool");
    }
}
