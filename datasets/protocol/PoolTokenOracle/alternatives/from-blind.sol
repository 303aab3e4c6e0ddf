// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

import {Curve} from "src/Curve.sol";
import {Aggregator, Feed} from "src/Feed.sol";
import {Pool} from "src/Pool.sol";
import {Kind, Registry} from "src/Registry.sol";
import {Wrapper} from "src/Wrapper.sol";

// Prices a pool's shares at the lowest worth to which strangers could bring them before any time passes.
// Worths are dollars with 30 decimals. Rates and fractions have 18 decimals.
contract PoolTokenOracle {
    // A state in which strangers can leave a token.
    struct Outcome {
        uint256 worth; // of one whole token
        uint256 rate; // the live rate that a pool would read for it
    }

    // A state in which strangers can leave one leg of a pool.
    struct Choice {
        uint256 kept; // the fraction of the liquidity that survives the leg's rate updates
        uint256 unitWorth; // of one whole unit on the curve
    }

    // A pool's accounts. Amounts are units behind one whole share, with 30 decimals.
    struct Book {
        uint256 low;
        uint256 high;
        uint256[2] held; // the part of each reserve that is there, or out on loan
        uint256[2] missing; // the part that the issuer has retired
        uint256 liquidity; // of the recorded reserves, before the cut
        uint256 afterCut; // the present virtual price
        uint256 afterSync; // the lowest virtual price once the missing coins are written off
    }

    Registry public immutable registry;
    Aggregator public immutable sequencer;
    uint256 public immutable grace;

    constructor(address registry_, address sequencer_, uint256 grace_) {
        registry = Registry(registry_);
        sequencer = Aggregator(sequencer_);
        grace = grace_;
    }

    // Dollars, with 18 decimals, for 1e18 shares of the pool.
    function price(address pool) external view returns (uint256) {
        _checkSequencer();
        (, Outcome[] memory outcomes) = _shareOutcomes(Pool(pool));
        uint256 lowest = type(uint256).max;
        for (uint256 i; i < outcomes.length; i++) {
            lowest = _min(lowest, outcomes[i].worth);
        }
        return lowest / 1e12;
    }

    // ---- Shares

    // The present virtual price, and every outcome that may be the worst for the pool or for one that trades its
    // shares. There are at most 16 for an inner pool, and 256 for an outer one.
    function _shareOutcomes(Pool pool) private view returns (uint256, Outcome[] memory) {
        require(registry.kindOf(address(pool)) == Kind.Share, "unlisted pool");
        Pool.Leg[2] memory legs = [pool.leg(0), pool.leg(1)];
        Book memory book = _book(pool, legs);
        uint256 interval = pool.rateInterval();
        Choice[] memory xs = _choices(legs[0], interval);
        Choice[] memory ys = _choices(legs[1], interval);
        return (book.afterCut / 1e12, _combine(book, xs, ys));
    }

    function _book(Pool pool, Pool.Leg[2] memory legs) private view returns (Book memory book) {
        uint256 supply = pool.totalSupply();
        require(supply != 0, "not open");
        // A flash loan leaves the accounts whole. In the midst of any other call, this reverts.
        if (legs[0].lent == 0 && legs[1].lent == 0) pool.virtualPrice();

        book.low = pool.low();
        book.high = pool.high();
        for (uint256 i; i < 2; i++) {
            Pool.Leg memory leg = legs[i];
            // Anyone can skim what exceeds the reserve.
            uint256 held = _min(leg.coin.balanceOf(address(pool)) + leg.lent, leg.reserve);
            book.held[i] = _unitsPerShare(leg, held, supply);
            book.missing[i] = _unitsPerShare(leg, leg.reserve - held, supply);
        }
        uint256 l = _liquidity(book, book.held, book.missing);
        book.liquidity = l;

        // The cut dilutes most when it is paid before any loss.
        uint256 gain = Curve.excess(l, pool.mark() * 1e12);
        book.afterCut = l - gain * pool.cut() / 1e18;
        book.afterSync = _min(_writeOff(book, 0), _writeOff(book, 1)) * book.afterCut / l;
    }

    // The liquidity left when each leg that is short, beginning with `first`, is bought out and then synced. That is
    // where its missing coins cost the most. It makes no difference whether rates are updated before or after.
    function _writeOff(Book memory book, uint256 first) private pure returns (uint256 l) {
        uint256[2] memory held = [book.held[0], book.held[1]];
        uint256[2] memory missing = [book.missing[0], book.missing[1]];
        l = book.liquidity;
        for (uint256 step; step < 2; step++) {
            uint256 i = first ^ step;
            if (missing[i] == 0) continue;
            uint256[2] memory shift = [l * 1e18 / book.high, l * book.low / 1e18];
            // The swap is written without subtraction, to stay precise when nearly everything is missing.
            uint256 other = held[1 - i] + missing[1 - i] + shift[1 - i];
            held[1 - i] += held[i] * other / (missing[i] + shift[i]);
            held[i] = 0;
            missing[i] = 0;
            l = _liquidity(book, held, missing);
        }
    }

    // A rate update hurts most when the live rate is at an extreme: as it is now, or after strangers have lowered it.
    function _choices(Pool.Leg memory leg, uint256 interval) private view returns (Choice[] memory choices) {
        (uint256 rateNow, Outcome[] memory outcomes) = _coinOutcomes(leg);
        uint256 n = 1;
        if (leg.kind != Kind.Plain && block.timestamp >= leg.ratedAt + interval) n = interval == 0 ? 4 : 3;

        choices = new Choice[](outcomes.length * n);
        for (uint256 i; i < outcomes.length; i++) {
            Outcome memory it = outcomes[i];
            choices[i * n] = _choice(leg.rate, leg.rate, leg.rate, it.worth); // no update
            if (n == 1) continue;
            choices[i * n + 1] = _choice(leg.rate, rateNow, rateNow, it.worth); // before the fall
            choices[i * n + 2] = _choice(leg.rate, it.rate, it.rate, it.worth); // after it
            if (n == 4) choices[i * n + 3] = _choice(leg.rate, rateNow, it.rate, it.worth); // both
        }
    }

    // The leg's rate goes from `stored` through `middle` to `last`. Strangers have the pool hold only this coin when
    // the rate falls, so that the liquidity falls with it, and none of it when the rate rises, so that nothing is won.
    function _choice(uint256 stored, uint256 middle, uint256 last, uint256 worth) private pure returns (Choice memory) {
        uint256 kept = 1e18;
        if (middle < stored) kept = kept * middle / stored;
        if (last < middle) kept = kept * last / middle;
        return Choice(kept, worth * 1e18 / last);
    }

    function _combine(Book memory book, Choice[] memory xs, Choice[] memory ys)
        private
        pure
        returns (Outcome[] memory outcomes)
    {
        outcomes = new Outcome[](xs.length * ys.length);
        for (uint256 i; i < outcomes.length; i++) {
            Choice memory x = xs[i / ys.length];
            Choice memory y = ys[i % ys.length];
            uint256 l = book.afterSync * x.kept * y.kept / 1e36;
            uint256 worth = _cheapest(book, x.unitWorth, y.unitWorth) * l / 1e30;
            outcomes[i] = Outcome(worth, l / 1e12);
        }
    }

    // The worth of one whole unit of liquidity at the point of the curve where it is least: where the pool's price is
    // the true one, or else at the nearer end of the range.
    function _cheapest(Book memory book, uint256 xWorth, uint256 yWorth) private pure returns (uint256) {
        uint256 root = Curve.sqrt(xWorth * 1e18 / yWorth * 1e18);
        if (root < book.low) root = book.low;
        if (root > book.high) root = book.high;
        // Both amounts have 24 decimals.
        uint256 x = (book.high - root) * 1e42 / (root * book.high);
        uint256 y = (root - book.low) * 1e6;
        return (x * xWorth + y * yWorth) / 1e24;
    }

    // ---- Coins

    // The coin's present live rate, and the states in which strangers may want to leave it.
    function _coinOutcomes(Pool.Leg memory leg) private view returns (uint256 rateNow, Outcome[] memory outcomes) {
        address coin = address(leg.coin);
        if (leg.kind == Kind.Share) return _shareOutcomes(Pool(coin));

        outcomes = new Outcome[](1);
        if (leg.kind == Kind.Wrapped) {
            (rateNow, outcomes[0]) = _wrappedOutcome(Wrapper(coin));
        } else {
            rateNow = 1e18;
            outcomes[0] = Outcome(_plainWorth(coin), 1e18);
        }
    }

    function _wrappedOutcome(Wrapper wrapper) private view returns (uint256 rateNow, Outcome memory outcome) {
        require(registry.kindOf(address(wrapper)) == Kind.Wrapped, "unlisted wrapper");
        rateNow = wrapper.rate();
        outcome.rate = rateNow;

        // An audit that lowers the rate always serves the strangers, and one that raises it never does.
        uint256 dueAt = wrapper.auditDueAt();
        if (block.timestamp >= dueAt && block.timestamp < dueAt + wrapper.AUDIT_WINDOW()) {
            outcome.rate = rateNow * _min(wrapper.auditFactor(), 1e18) / 1e18;
        }

        // Anyone can use up the quota by wrapping and unwrapping.
        uint256 fee = wrapper.baseFee();
        if (wrapper.dailyQuota() != 0) fee += wrapper.rushFee();

        uint256 assetWorth = _plainWorth(address(wrapper.asset()));
        outcome.worth = assetWorth * outcome.rate / 1e18 * (1e18 - fee) / 1e18;
    }

    function _plainWorth(address coin) private view returns (uint256 worth) {
        worth = 1e30;
        do {
            require(registry.kindOf(coin) == Kind.Plain, "unlisted coin");
            (Feed feed, address quote, uint256 heartbeat) = registry.sourceOf(coin);
            // The feed may drop decimals, so its aggregator is read directly.
            Aggregator source = feed.aggregatorOf(feed.phase());
            uint256 observed = _observation(source, heartbeat);
            worth = worth * observed / 10 ** uint256(source.decimals());
            coin = quote;
        } while (coin != address(0));
    }

    // ---- Reports

    function _observation(Aggregator source, uint256 heartbeat) private view returns (uint256) {
        (uint80 round, int256 answer, uint256 observedAt,,) = source.latestRoundData();
        require(round != 0 && block.timestamp - observedAt <= heartbeat, "stale");
        // An answer at a bound may stand for any observation beyond it.
        require(answer > source.minAnswer() && answer < source.maxAnswer(), "clamped");
        require(answer > 0, "not positive");
        return uint256(answer);
    }

    // The reporter may observe "up" many times over, so this looks back until the grace period is covered.
    function _checkSequencer() private view {
        if (address(sequencer) == address(0)) return;
        require(sequencer.maxAnswer() > 0, "sequencer unknown"); // or "down" would be recorded as "up"
        for (uint80 round = sequencer.latestRound(); round != 0; round--) {
            (, int256 answer, uint256 observedAt,,) = sequencer.getRoundData(round);
            if (answer != 0) break;
            if (block.timestamp - observedAt >= grace) return;
        }
        revert("sequencer down");
    }

    // ---- Arithmetic

    function _unitsPerShare(Pool.Leg memory leg, uint256 amount, uint256 supply) private pure returns (uint256) {
        return amount * leg.scale * leg.rate * 1e12 / supply;
    }

    function _liquidity(Book memory book, uint256[2] memory held, uint256[2] memory missing)
        private
        pure
        returns (uint256)
    {
        return Curve.liquidity(held[0] + missing[0], held[1] + missing[1], book.low, book.high);
    }

    function _min(uint256 a, uint256 b) private pure returns (uint256) {
        return a < b ? a : b;
    }
}
