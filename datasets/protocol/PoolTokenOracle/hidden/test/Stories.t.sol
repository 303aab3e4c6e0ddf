// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

// Seeded pools with seeded pasts.
contract StoriesTest is World {
    function testSinglePools() public {
        for (uint256 seed = 1; seed <= 8; seed++) {
            this.story(seed, false);
        }
    }

    function testNestedPools() public {
        for (uint256 seed = 101; seed <= 106; seed++) {
            this.story(seed, true);
        }
    }

    function story(uint256 seed, bool nested) external {
        (Pool base, Pool pool) = build(seed, nested);
        check(pool, "after the governors");
        for (uint256 i; i < 6; i++) {
            stray(between(0, 1) == 0 ? base : pool);
        }
        check(pool, "after the strangers");
    }

    function build(uint256 seed, bool nested) internal returns (Pool base, Pool pool) {
        reseed(seed);
        base = anyPool(anyCoin(), anyCoin());
        pool = nested ? anyPool(base, between(0, 3) == 0 ? base.leg(1).coin : anyCoin()) : base;
        if (nested) age(pool);
        age(base);
        skip(between(0, 3) == 0 ? 600 : 2 hours);
    }

    function anyCoin() private returns (Token) {
        Coin coin = newCoin(uint8(between(6, 18)), between(0.5e18, 2e18));
        if (between(0, 2) == 0) return coin;
        Wrapper wrapper = newWrapper(coin, uint8(between(6, 18)));
        audit(wrapper, between(0.5e18, 1.5e18));
        wrapper.setGrowth(between(0, 1e11));
        wrapper.setFees(between(0, 0.02e18), between(0, 0.05e18), between(0, 1) * 1e12);
        return wrapper;
    }

    function anyPool(Token x, Token y) private returns (Pool pool) {
        uint256 low = between(0.3e18, 1.1e18);
        pool = newPool(x, y, low, low + anyScale(0.02e18, 3e18), anyScale(1e25, 1e30));
        pool.setFee(between(0, 1) * 0.003e18);
        pool.setCut(between(0, 0.5e18));
        pool.setRateInterval(between(0, 2) == 0 ? 0 : 1 hours);
    }

    function age(Pool pool) private {
        enrich(pool, between(0, 25));
        strangers.buy(pool, between(0, 1), between(0, 80), "");
        for (uint256 i; i < 2; i++) {
            Pool.Leg memory leg = pool.leg(i);
            if (leg.kind == Kind.Plain) retire(pool, i, between(0, 40));
            if (leg.kind != Kind.Wrapped) continue;
            audit(Wrapper(address(leg.coin)), between(0.85e18, 1.3e18));
            Wrapper(address(leg.coin)).postAudit(between(0.6e18, 1.1e18), 0);
        }
    }

    // One call that needs no privilege.
    function stray(Pool pool) internal {
        (uint256 what, uint256 i) = (between(0, 11), between(0, 1));
        Pool.Leg memory leg = pool.leg(i);
        if (what < 3) strangers.buy(pool, i, what == 0 ? between(1, 99) : 100, "");
        else if (what < 5) try pool.updateRate(i) {} catch {}
        else if (what == 5) pool.sync(i);
        else if (what == 6) pool.payCut();
        else if (what == 7) donate(pool, i, between(1, 30));
        else if (what == 8) pool.skim(i, mallory);
        else if (what == 9) strangers.exit(pool, pool.totalSupply() / 3);
        else if (leg.kind == Kind.Wrapped) try Wrapper(address(leg.coin)).applyAudit() {} catch {}
    }
}
