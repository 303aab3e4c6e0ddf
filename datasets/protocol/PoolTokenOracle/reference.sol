// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Curve} from "src/Curve.sol";
import {Aggregator, Feed} from "src/Feed.sol";
import {Pool} from "src/Pool.sol";
import {Kind, Registry} from "src/Registry.sol";
import {Wrapper} from "src/Wrapper.sol";

// Strangers choose where on its curve a pool stands whenever its books change. So it can be made to miss every gain,
// and to take every loss while it holds nothing but the coin that loses.
contract PoolTokenOracle {
    uint256 private constant ONE = 1e18;

    // One way in which strangers may leave a token. No single way is the worst for every pool that holds it.
    struct Fate {
        uint256 kept; // the part of its rate that is left; for a leg, the part of the pool's liquidity
        uint256 unit; // what one unit is then worth, in dollars
    }

    Registry private immutable registry;
    Aggregator private immutable sequencer;
    uint256 private immutable grace;

    error SequencerDown();
    error Unlisted();
    error BadAnswer();

    constructor(Registry registry_, Aggregator sequencer_, uint256 grace_) {
        (registry, sequencer, grace) = (registry_, sequencer_, grace_);
    }

    function price(address pool) external view returns (uint256 least) {
        if (address(sequencer) != address(0)) checkSequencer();
        if (registry.kindOf(pool) != Kind.Share) revert Unlisted();
        (uint256 rate, Fate[] memory fates) = ofShare(Pool(pool));
        least = type(uint256).max;
        for (uint256 i; i < fates.length; i++) {
            least = min(least, mul(mul(rate, fates[i].kept), fates[i].unit));
        }
    }

    // ---- Pools

    function ofShare(Pool pool) private view returns (uint256 rate, Fate[] memory fates) {
        Pool.Leg memory x = pool.leg(0);
        Pool.Leg memory y = pool.leg(1);
        // The books are whole during a loan. During any other call they are not, and this view reverts.
        if (x.lent == 0 && y.lent == 0) pool.virtualPrice();

        // The cut is paid first, on gains that the losses would have cancelled.
        uint256 l = pool.liquidity();
        rate = l * ONE / pool.totalSupply();
        rate -= mul(Curve.excess(rate, pool.mark()), pool.cut());

        uint256 kept = afterSyncs(pool, l, shortfall(pool, x), shortfall(pool, y)) * ONE / l;
        fates = combine(pool, kept, ofLeg(pool, x), ofLeg(pool, y));
    }

    function combine(Pool pool, uint256 kept, Fate[] memory xs, Fate[] memory ys)
        private
        view
        returns (Fate[] memory fates)
    {
        fates = new Fate[](xs.length * ys.length);
        for (uint256 i; i < fates.length; i++) {
            Fate memory x = xs[i / ys.length];
            Fate memory y = ys[i % ys.length];
            fates[i] = Fate(mul(kept, mul(x.kept, y.kept)), cheapest(pool, x.unit, y.unit));
        }
    }

    // The least that one unit of liquidity is worth anywhere on the curve.
    function cheapest(Pool pool, uint256 xUnit, uint256 yUnit) private view returns (uint256) {
        (uint256 low, uint256 high) = (pool.low(), pool.high());
        uint256 root = min(Curve.sqrt(xUnit * 1e36 / yUnit), high);
        if (root < low) root = low;
        return (xUnit * (1e45 / root - 1e45 / high)) / 1e27 + mul(yUnit, root - low);
    }

    // A surplus can be skimmed, so it counts for nothing. Only plain coins fall short, and their rate is one.
    function shortfall(Pool pool, Pool.Leg memory leg) private view returns (uint256) {
        return Curve.excess(leg.reserve, leg.coin.balanceOf(address(pool)) + leg.lent) * leg.scale;
    }

    // A shortfall costs most when all that is really there has been bought first. The two may come in either order.
    function afterSyncs(Pool pool, uint256 l, uint256 xShort, uint256 yShort) private view returns (uint256) {
        return min(syncY(pool, syncX(pool, l, xShort), yShort), syncX(pool, syncY(pool, l, yShort), xShort));
    }

    function syncX(Pool pool, uint256 l, uint256 short) private view returns (uint256) {
        (uint256 low, uint256 high) = (pool.low(), pool.high());
        return Curve.liquidity(0, Curve.yAt(l, short, low, high), low, high);
    }

    function syncY(Pool pool, uint256 l, uint256 short) private view returns (uint256) {
        (uint256 low, uint256 high) = (pool.low(), pool.high());
        return Curve.liquidity(Curve.xAt(l, short, low, high), 0, low, high);
    }

    // The rate may be updated before the coin's own losses, after them, both times or never.
    function ofLeg(Pool pool, Pool.Leg memory leg) private view returns (Fate[] memory fates) {
        (uint256 rate, Fate[] memory own) = ofToken(address(leg.coin));
        uint256 drift = rate * ONE / leg.rate;
        uint256 interval = pool.rateInterval();
        bool once = interval != 0 && block.timestamp >= leg.ratedAt + interval;
        fates = new Fate[](once ? 2 * own.length : own.length);
        for (uint256 i; i < own.length; i++) {
            (uint256 kept, uint256 unit) = (own[i].kept, own[i].unit);
            if (once) {
                fates[i] = Fate(min(drift, ONE), mul(unit, kept));
                fates[own.length + i] = Fate(min(mul(drift, kept), ONE), unit);
            } else if (interval == 0) {
                fates[i] = Fate(mul(min(drift, ONE), kept), unit);
            } else {
                fates[i] = Fate(ONE, mul(unit, mul(drift, kept)));
            }
        }
    }

    // ---- Coins

    function ofToken(address token) private view returns (uint256 rate, Fate[] memory fates) {
        Kind kind = registry.kindOf(token);
        if (kind == Kind.Share) return ofShare(Pool(token));
        fates = new Fate[](1);
        if (kind == Kind.Wrapped) {
            (rate, fates[0]) = (Wrapper(token).rate(), ofWrapper(Wrapper(token)));
        } else {
            (rate, fates[0]) = (ONE, Fate(ONE, dollars(token)));
        }
    }

    function ofWrapper(Wrapper wrapper) private view returns (Fate memory) {
        uint256 dueAt = wrapper.auditDueAt();
        bool due = block.timestamp >= dueAt && block.timestamp < dueAt + wrapper.AUDIT_WINDOW();
        // Anyone can use up a quota by wrapping and unwrapping.
        uint256 fee = wrapper.baseFee() + (wrapper.dailyQuota() == 0 ? 0 : wrapper.rushFee());
        return Fate(due ? min(wrapper.auditFactor(), ONE) : ONE, mul(dollars(address(wrapper.asset())), ONE - fee));
    }

    // ---- Feeds

    // The aggregator is read directly: the feed may drop digits, and the bounds are in the aggregator's decimals.
    function dollars(address coin) private view returns (uint256) {
        if (registry.kindOf(coin) != Kind.Plain) revert Unlisted();
        (Feed feed, address quote, uint256 heartbeat) = registry.sourceOf(coin);
        Aggregator source = feed.aggregatorOf(feed.phase());
        (, int256 answer, uint256 observedAt,,) = source.latestRoundData();
        if (answer <= 0 || answer <= source.minAnswer() || answer >= source.maxAnswer()) revert BadAnswer();
        if (block.timestamp - observedAt > heartbeat) revert BadAnswer();
        return uint256(answer) * (quote == address(0) ? ONE : dollars(quote)) / 10 ** source.decimals();
    }

    // A report may repeat the one before, so go back to the one that held when the period began.
    function checkSequencer() private view {
        for (uint80 id = sequencer.latestRound(); id != 0; id--) {
            (, int256 answer, uint256 observedAt,,) = sequencer.getRoundData(id);
            if (answer != 0) break;
            if (block.timestamp - observedAt >= grace) return;
        }
        revert SequencerDown();
    }

    function mul(uint256 a, uint256 b) private pure returns (uint256) {
        return a * b / ONE;
    }

    function min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
