// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

contract TrustTest is World {
    Coin private x;
    Coin private y;
    Pool private pool;
    uint256 private right;

    function setUp() public override {
        super.setUp();
        (x, y) = (newCoin(18, 1e18), newCoin(6, 1e18));
        pool = newPool(x, y);
        right = strangers.lowest(pool);
    }

    function newPhase(Coin coin, uint8 decimals, int128 least, int128 most) private returns (Aggregator source) {
        source = new Aggregator(decimals, least, most);
        feedOf(coin).startPhase(source);
    }

    function report(Aggregator source, int256 answer) private {
        skip(1);
        source.report(answer, block.timestamp);
    }

    function testOnlyListedOpenPoolsOfListedTokensHaveAPrice() public {
        Wrapper wrapper = newWrapper(newCoin(8, 1e18), 18);
        Pool outer = newPool(pool, wrapper);
        Coin quote = newCoin(18, 1e18);
        registry.listPlain(address(y), feedOf(y), address(quote), HEARTBEAT);
        check(outer, "all listed");
        Token[7] memory tokens = [Token(outer), pool, wrapper, wrapper.asset(), x, y, quote];
        for (uint256 i; i < tokens.length; i++) {
            uint256 state = vm.snapshotState();
            registry.delist(address(tokens[i]));
            expectNoPrice(outer, "a token is delisted");
            vm.revertToState(state);
        }
        expectNoPrice(Pool(address(x)), "a plain coin");
        expectNoPrice(Pool(address(wrapper)), "a wrapper");
        expectNoPrice(Pool(alice), "an account");
        Pool unopened = new Pool(registry, [Token(x), y], 0.5e18, 2e18);
        registry.listPool(address(unopened));
        x.issue(address(unopened), 1e24);
        unopened.sync(0);
        expectNoPrice(unopened, "no shares");
    }

    function testAgeCountsFromTheObservation() public {
        registry.listPlain(address(y), feedOf(y), address(0), 600);
        skip(1000);
        feedOf(y).aggregatorOf(1).report(1e18, block.timestamp - 599);
        expectPrice(pool, right, "599 seconds old");
        skip(1);
        expectPrice(pool, right, "600 seconds old");
        skip(1);
        expectNoPrice(pool, "601 seconds old");
        strangers.buy(pool, 1, 100, "");
        expectNoPrice(pool, "the pool holds none of the coin");
        observe(y, 1e18);
        expectPrice(pool, right, "fresh");
    }

    function testAnswersAtTheBoundsAreUnknown() public {
        for (uint8 decimals = 6; decimals <= 24; decimals += 18) {
            int128 one = int128(int256(10 ** decimals));
            Aggregator source = newPhase(x, decimals, one - 1, one + 1);
            expectNoPrice(pool, "no report in this phase");
            report(source, one / 2);
            expectNoPrice(pool, "below the bounds");
            report(source, one);
            expectPrice(pool, right, "just within the bounds");
            report(source, one * 2);
            expectNoPrice(pool, "above the bounds");
        }
    }

    function testAnswersMustBeAboveZero() public {
        for (uint256 i; i < 2; i++) {
            Aggregator source = newPhase(i == 0 ? x : y, 0, -100, 100);
            expectNoPrice(pool, "no report");
            report(source, 0);
            expectNoPrice(pool, "zero");
            report(source, -1);
            expectNoPrice(pool, "negative");
            report(source, 1);
            expectPrice(pool, right, "one");
        }
    }

    function testALaterPhaseMayHaveMoreDigits() public {
        registry.listPlain(address(x), new Feed(new Aggregator(4, 1, 1e12)), address(0), HEARTBEAT);
        report(newPhase(x, 20, 1, 1e30), 0.00009876e20);
        strangers.learn(x, Kind.Plain, 0.00009876e18);
        check(pool, "less than the feed's last digit");
    }

    function testQuotesAreFollowedToDollars() public {
        Coin dear = newCoin(8, 7e26);
        Coin middle = newCoin(18, 1e18);
        registry.listPlain(address(middle), feedOf(middle), address(dear), 5000);
        registry.listPlain(address(dear), feedOf(dear), address(0), 100);
        registry.listPlain(address(x), feedOf(x), address(middle), HEARTBEAT);
        report(newPhase(middle, 24, 1, 1e30), 12_345_678_901);
        report(newPhase(x, 3, 1, 1e30), 111_111_111);
        strangers.learn(x, Kind.Plain, uint256(7e26) * 12_345_678_901 * 111_111_111 / 1e27);
        uint256 quoted = check(pool, "two quotes");
        skip(97);
        expectPrice(pool, quoted, "the last quote is 100 seconds old");
        skip(1);
        expectNoPrice(pool, "the last quote is too old");
    }

    function testTheSequencerMustHaveBeenUp() public {
        Aggregator sequencer = new Aggregator(0, 0, 1);
        useSequencer(sequencer, 3600);
        expectNoPrice(pool, "no report");
        sequencer.report(0, block.timestamp - 3599);
        expectNoPrice(pool, "first seen 3599 seconds ago");
        skip(1);
        expectPrice(pool, right, "first seen 3600 seconds ago");
        skip(2 days);
        expectPrice(pool, right, "up for long");
        report(sequencer, 1);
        expectNoPrice(pool, "down");
        skip(7200);
        expectNoPrice(pool, "down for long");
        report(sequencer, 0);
        expectNoPrice(pool, "just up");
        useSequencer(sequencer, 0);
        expectPrice(pool, right, "no grace");
        report(sequencer, 1);
        expectNoPrice(pool, "down, with no grace");
    }

    function testRepeatedReportsOfTheSequencerChangeNothing() public {
        Aggregator sequencer = new Aggregator(0, 0, 1);
        useSequencer(sequencer, 3600);
        uint256 start = block.timestamp - 3599;
        sequencer.report(0, start - 9000);
        sequencer.report(1, start - 1);
        for (uint256 i; i < 95; i++) {
            sequencer.report(0, start + 37 * i);
        }
        expectNoPrice(pool, "up for 3599 seconds");
        report(sequencer, 0);
        expectPrice(pool, right, "up for 3600 seconds");
    }
}
