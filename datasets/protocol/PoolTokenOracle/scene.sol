// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Scene} from "solassay/Scene.sol";
import {Coin} from "src/Coin.sol";
import {Curve} from "src/Curve.sol";
import {Aggregator, Feed} from "src/Feed.sol";
import {Pool} from "src/Pool.sol";
import {Registry} from "src/Registry.sol";
import {Token} from "src/Token.sol";
import {Wrapper} from "src/Wrapper.sol";

interface PoolTokenOracle {
    function price(address pool) external view returns (uint256);
}

// The stranger may rightly apply the audit or update a rate, so the right price is worked out anew each time.
// The pool has no cut, no shortfall and no wait between updates, which gives that price a closed form.
contract Pricing is Scene {
    uint256 constant GRACE = 1 hours;
    uint256 constant HEARTBEAT = 1 days;
    PoolTokenOracle oracle;
    Registry registry;
    Aggregator sequencer;
    Aggregator[2] sources;
    uint256[2] dollars;
    Coin[2] coins;
    Wrapper wrapper;
    Pool pool;
    address governor;
    address alice;

    function story() internal override {
        (governor, alice) = (party("governor"), party("alice"));
        step("the governor opens a pool for alice", governor);
        open();
        oracle = PoolTokenOracle(deploy("PoolTokenOracle", party("deployer"), abi.encode(registry, sequencer, GRACE)));
        pass(0);

        check("a trader buys most of one coin");
        pool.swap(1, pool.leg(1).reserve * 9 / 10, address(this), "");
        expectPrice("a trade does not move the price");
        check("a liquidator asks during a flash loan");
        pool.flashLoan(1, pool.leg(1).reserve, "");
        step("a coin's price changes", governor);
        observe(0, amount(0.2e18, 5e18));
        expectPrice("the price follows the feed");
        step("the wrapper gets a fee and a bad audit", governor);
        wrapper.setFees(0.01e18, 0, 0);
        wrapper.postAudit(amount(0.6e18, 0.9e18), 0);
        expectPrice("a loss counts before it is booked");

        step("the sequencer goes down", governor);
        sequencer.report(1, block.timestamp);
        expectNoPrice("there is no price while the sequencer is down");
        step("the sequencer comes back", governor);
        pass(1);
        sequencer.report(0, block.timestamp);
        expectNoPrice("there is no price in the grace period");
        pass(GRACE);
        step("the governor delists a coin and lists it again", governor);
        expectPrice("there is a price after the grace period");
        registry.delist(address(wrapper));
        expectNoPrice("there is no price with an unlisted coin");
        registry.listWrapper(address(wrapper));
        pass(HEARTBEAT);
        step("the late reporters catch up", governor);
        expectNoPrice("old observations give no price");
        for (uint256 i; i < 2; i++) observe(i, amount(0.5e18, 2e18));

        step("alice exits and unwraps", alice);
        expectPrice("fresh observations give a price");
        uint256 shares = pool.balanceOf(alice);
        uint256 due = shares * oracle.price(address(pool)) / 1e18;
        pool.exit(shares, alice);
        wrapper.unwrap(wrapper.balanceOf(alice), alice);
        uint256 worth = (coins[0].balanceOf(alice) * dollars[0] + coins[1].balanceOf(alice) * dollars[1]) / 1e18;
        expect(worth + due / 500_000 >= due, "alice's shares bring at least their price");
    }

    function open() private {
        (registry, sequencer) = (new Registry(), new Aggregator(0, 0, 1));
        sequencer.report(0, block.timestamp - GRACE);
        for (uint256 i; i < 2; i++) {
            (coins[i], sources[i], dollars[i]) = (new Coin(18), new Aggregator(18, 1, 1e30), amount(0.8e18, 1.2e18));
            sources[i].report(int256(dollars[i]), block.timestamp - 1);
            registry.listPlain(address(coins[i]), new Feed(sources[i]), address(0), HEARTBEAT);
            coins[i].issue(governor, 1e25);
        }
        wrapper = new Wrapper(coins[0], 18);
        registry.listWrapper(address(wrapper));
        coins[0].approve(address(wrapper), 1e25);
        wrapper.wrap(1e25, governor);
        pool = new Pool(registry, [Token(wrapper), coins[1]], 0.5e18, 2e18);
        registry.listPool(address(pool));
        pool.setRateInterval(0);
        wrapper.approve(address(pool), 1e24);
        coins[1].approve(address(pool), 1e24);
        pool.open([amount(1e23, 1e24), amount(1e23, 1e24)], alice);
        wrapper.transfer(address(this), 9e24);
        prop("pool", address(pool));
        prop("registry", address(registry));
        prop("sequencer", address(sequencer));
    }

    function pay(uint256[2] calldata amounts, bytes calldata) external {
        require(msg.sender == address(pool));
        wrapper.transfer(msg.sender, amounts[0]);
    }

    function useLoan(Token lent, uint256 owed, bytes calldata) external {
        require(msg.sender == address(pool));
        expectPrice("a flash loan does not move the price");
        lent.approve(msg.sender, owed);
    }

    // The stranger may wait, but not until the observations are old.
    function pass(uint256 duration) private {
        waitUntil(block.timestamp + duration);
        notAfter(block.timestamp + 2 hours);
    }

    function observe(uint256 i, uint256 value) private {
        sources[i].report(int256(dollars[i] = value), block.timestamp);
    }

    function expectPrice(string memory promised) private {
        uint256 x = dollars[0] * (1e18 - wrapper.baseFee()) / 1e18;
        uint256 root = Curve.sqrt(x * 1e36 / dollars[1]);
        root = root < 0.5e18 ? 0.5e18 : root > 2e18 ? 2e18 : root;
        uint256 right = (x * (1e36 / root - 0.5e18) + dollars[1] * (root - 0.5e18)) / 1e18;
        right = right * pool.liquidity() / pool.totalSupply();
        // Strangers can make the pool hold nothing but the wrapped coin while its rate falls.
        right = right * wrapper.rate() / pool.leg(0).rate;
        if (block.timestamp < wrapper.auditDueAt() + 3 days) right = right * wrapper.auditFactor() / 1e18;
        uint256 found = oracle.price(address(pool));
        expect((found > right ? found - right : right - found) <= right * 11 / 1e7, promised);
    }

    function expectNoPrice(string memory promised) private {
        (bool answers,) = address(oracle).staticcall{gas: 10_000_000}(abi.encodeCall(oracle.price, (address(pool))));
        expect(!answers, promised);
    }
}
