// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/World.sol";

contract BooksTest is World {
    Coin private x;
    Coin private y;
    Pool private pool;

    function setUp() public override {
        super.setUp();
        (x, y) = (newCoin(8, 1.1e18), newCoin(6, 1e18));
        pool = newPool(x, y);
    }

    function testTradesDoNotMoveThePriceInOrOutOfRange() public {
        uint256[5] memory prices = [uint256(0.01e18), 0.65e18, 1.1e18, 1.68e18, 500e18];
        for (uint256 i; i < prices.length; i++) {
            observe(x, prices[i]);
            uint256 right = check(pool, "before the trade");
            strangers.buy(pool, i % 2, 100 - 10 * i, "");
            expectPrice(pool, right, "after the trade");
        }
    }

    function testExtremeSizesAndPrices() public {
        check(newPool(newCoin(18, 1e27), newCoin(18, 1.001e21), 999e18, 1000e18, 9e32), "large and dear");
        check(newPool(newCoin(18, 1.001e12), newCoin(6, 1e18), 1e15, 1e21, 9e32), "wide");
        check(newPool(newCoin(18, 1.001e15), newCoin(18, 1e21), 1e15, 1.0011e15, 2e18), "small and narrow");
        check(newPool(newCoin(18, 1.1e12), newCoin(18, 1.3e12), 0.1e18, 10e18, 2e18), "cheap");
        check(newPool(newCoin(18, 1e27), newCoin(18, 1.1e12), 0.1e18, 10e18, 9e32), "far above the range");
    }

    function testDonationsCountOnlyOnceTheyAreBooked() public {
        pool.setCut(0.2e18);
        uint256 right = check(pool, "at first");
        donate(pool, 0, 300);
        donate(pool, 1, 5);
        expectPrice(pool, right, "donated");
        pool.sync(0);
        check(pool, "booked");
    }

    function testTheCutOnGains() public {
        pool.setCut(0.5e18);
        pool.setFee(0.01e18);
        strangers.buy(pool, 0, 90, "");
        uint256 right = check(pool, "owed");
        pool.payCut();
        expectPrice(pool, right, "paid");
        retire(pool, 1, 20);
        pool.sync(1);
        enrich(pool, 5);
        check(pool, "below the mark");
        enrich(pool, 80);
        check(pool, "above the mark");
    }

    function testAMissingCoin() public {
        for (uint256 i; i < 2; i++) {
            retire(pool, i, 30);
            check(pool, "not booked");
            donate(pool, 1 - i, 50);
            check(pool, "with a surplus of the other");
            pool.exit(0, alice);
        }
        retire(pool, 0, 100);
        check(pool, "all of one coin");
    }

    function testBothCoinsMissing() public {
        for (uint256 i; i < 2; i++) {
            Pool wide = newPool(x, y, 0.2e18, 4e18, 1e25);
            retire(wide, i, 60);
            retire(wide, 1 - i, 15);
            check(wide, "both");
        }
    }

    function testTheCutCanBePaidBeforeALoss() public {
        pool.setCut(0.4e18);
        enrich(pool, 20);
        retire(pool, 1, 50);
        check(pool, "a gain and a loss");
    }

    // ---- In the midst of calls

    function rightOrNone(Pool asked, uint256 right) external view {
        (bool ok,) = ask(address(asked));
        if (ok) expectPrice(asked, right, "in a callback");
    }

    function testInTheMidstOfJoinsAndSwaps() public {
        Pool outer = newPool(pool, y);
        for (uint256 i; i < 3; i++) {
            (Pool used, Pool asked) = (i == 2 ? outer : pool, i == 0 ? pool : outer);
            bytes memory then = abi.encode(this, abi.encodeCall(this.rightOrNone, (asked, check(asked, "before"))));
            strangers.join(used, 1e25, then);
            strangers.buy(used, i % 2, 50, then);
        }
        // A loan from one pool says nothing of the other.
        bytes memory asking = abi.encode(this, abi.encodeCall(this.rightOrNone, (outer, check(outer, "before"))));
        strangers.borrow(outer, 1, 1, abi.encode(strangers, abi.encodeCall(Strangers.join, (pool, 1e25, asking))));
        strangers.give(pool, address(strangers), 1e26);
        strangers.borrow(pool, 0, 1, abi.encode(strangers, abi.encodeCall(Strangers.join, (outer, 1e24, asking))));
    }

    function testDuringFlashLoans() public {
        pool.setCut(0.3e18);
        pool.setFee(0.01e18);
        Pool outer = newPool(pool, y);
        enrich(pool, 10);
        retire(pool, 0, 10);
        skip(1 hours);
        for (uint256 i; i < 2; i++) {
            strangers.borrow(pool, i, i == 0 ? x.balanceOf(address(pool)) : 1, demand(pool));
            strangers.borrow(pool, i, pool.leg(i).reserve / 2, demand(outer));
            strangers.borrow(outer, i, outer.leg(i).reserve, demand(outer));
        }
        bytes memory second = abi.encodeCall(Strangers.borrow, (pool, 1, 1e11, demand(outer)));
        strangers.borrow(outer, 0, 1e23, abi.encode(strangers, second));
    }

    function testPoolsThatThePriceDoesNotRestOnDoNotMatter() public {
        Pool outer = newPool(pool, y);
        strangers.buy(outer, 0, 50, demand(pool));
    }

    function demand(Pool asked) private returns (bytes memory) {
        return abi.encode(this, abi.encodeCall(this.expectPrice, (asked, strangers.lowest(asked), "in a callback")));
    }
}
