// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {Bench, Case, IPool} from "./helpers/Bench.sol";
import {CasesWide} from "./helpers/CasesWide.sol";
import {CasesEdge} from "./helpers/CasesEdge.sol";
import {CasesClose} from "./helpers/CasesClose.sol";

contract BookkeepingTest is Test {
    uint256 constant MAX = type(uint112).max;
    int256 constant ANY = type(int256).min;

    PlainToken[3] coins = [new PlainToken(18), new PlainToken(6), new PlainToken(18)];
    IPool pool;

    function setUp() public {
        pool = fresh();
        vm.prank(alice);
        pool.initialize([uint256(1000), 2000, 3000, 500]);
    }

    function fresh() private returns (IPool made) {
        made = IPool(deploy("StablePool", abi.encode(coins, 100, 400)));
        for (uint256 i; i < 6; i++) coins[i % 3].endow(i < 3 ? alice : bob, 2 ** 120, address(made));
    }

    function deploys(uint256 second, uint256 third, uint256 amp, uint256 fee) private returns (bool) {
        return tryDeploy("StablePool", abi.encode(coins[0], coins[second], coins[third], amp, fee)) != address(0);
    }

    function refuses(address who, bytes memory data, string memory what) private {
        vm.prank(who);
        (bool ok,) = address(pool).call{gas: 3_000_000}(data);
        require(!ok, string.concat(what, " must revert"));
    }

    function refusesBoth(int256[4] memory gets, uint256 open, string memory what) private {
        refuses(alice, abi.encodeCall(pool.quote, (gets, open)), what);
        refuses(alice, abi.encodeCall(pool.trade, (gets, open, ANY)), what);
    }

    function testConstructorChecksItsArguments() public {
        require(deploys(1, 2, 1, 0) && deploys(2, 1, 1e6, 500_000), "the extremes are allowed");
        require(!deploys(0, 2, 100, 0) && !deploys(1, 0, 100, 0) && !deploys(1, 1, 100, 0), "one coin twice");
        require(!deploys(1, 2, 0, 0) && !deploys(1, 2, 1e6 + 1, 0), "amp out of range");
        require(!deploys(1, 2, 100, 500_001), "fee too high");
    }

    function testInitializeWorksOnceAndInRange() public {
        refuses(bob, abi.encodeCall(pool.initialize, ([uint256(1000), 2000, 3000, 600])), "a second initialize");
        pool = fresh();
        for (uint256 i; i < 4; i++) {
            assertEq(pool.state()[i], 0, "the state at first");
            refusesBoth([int256(-5), -5, -5, 5], i, "a trade before initialize");
            uint256[4] memory amounts = [uint256(5), 5, 5, 5];
            amounts[i] = 0;
            refuses(bob, abi.encodeCall(pool.initialize, (amounts)), "zero");
            amounts[i] = MAX + 2;
            refuses(bob, abi.encodeCall(pool.initialize, (amounts)), "too much");
        }
        vm.prank(bob);
        pool.initialize([1, MAX, 7, MAX]);
        require(keccak256(abi.encode(pool.state())) == keccak256(abi.encode(1, MAX, 7, MAX)), "the state");
        assertEq(pool.sharesOf(bob), MAX, "the shares");
        assertEq(coins[1].balanceOf(address(pool)), MAX, "the coins");
    }

    function testGivenQuantitiesMustStayInRange() public {
        int256 top = int256(MAX);
        int256[4] memory empties = [int256(1000), 2000, 3000, -500];
        int256[4] memory floods = [999 - top, 1999 - top, 2999 - top, top - 499];
        for (uint256 i; i < 4; i++) {
            int256[6] memory wrong = [empties[i], 2 * empties[i], floods[i], ANY, type(int256).max, 2 ** 128];
            for (uint256 j; j < 6; j++) {
                int256[4] memory gets;
                gets[i] = wrong[j];
                refusesBoth(gets, i == 3 ? 0 : 3, "a quantity out of range");
            }
        }
        refusesBoth([int256(0), 0, 0, 0], 4, "an unknown index");
        refusesBoth([int256(0), 0, 0, 0], 256, "an unknown index");
    }

    function testTheOpenEntryIsIgnoredAndAnEmptyTradeIsFree() public {
        for (uint256 i; i < 4; i++) {
            int256[4] memory gets;
            gets[i] = i % 2 == 0 ? ANY : type(int256).max;
            require(pool.quote(gets, i) == 0, "the quote");
            vm.prank(carol);
            require(pool.trade(gets, i, 0) == 0, "the trade");
        }
    }

    function testTheLimitHoldsForEitherSign() public {
        for (uint256 i; i < 4; i++) {
            int256[4] memory gets = [int256(0), 0, i % 2 == 0 ? int256(100) : -100, 0];
            uint256 open = i < 2 ? 0 : 3;
            int256 result = pool.quote(gets, open);
            refuses(alice, abi.encodeCall(pool.trade, (gets, open, result + 1)), "a limit that is missed");
            vm.prank(alice);
            require(pool.trade(gets, open, result - int256(i % 2)) == result, "a limit that is met");
        }
    }

    function testCallersSpendOnlyWhatIsTheirs() public {
        vm.prank(bob);
        pool.trade([int256(-100), -200, -300, 0], 3, 50);
        assertEq(pool.sharesOf(bob), 50, "minted");
        require(pool.quote([int256(0), 0, 0, -51], 2) > 0, "a quote needs no shares");
        refuses(bob, abi.encodeCall(pool.trade, ([int256(0), 0, 0, -51], 2, ANY)), "burning too many");
        refuses(bob, abi.encodeCall(pool.trade, ([int256(101), 200, 300, 0], 3, ANY)), "taking too much");
        refuses(carol, abi.encodeCall(pool.trade, ([int256(-100), 0, 0, 0], 1, ANY)), "paying with nothing");
        vm.prank(bob);
        require(pool.trade([int256(100), 0, 300, -50], 1, 200) == 200, "leaving in proportion");
        assertEq(pool.sharesOf(bob), 0, "burnt");
        assertEq(pool.sharesOf(alice), 500, "the other holder");
        for (uint256 i; i < 3; i++) assertEq(coins[i].balanceOf(bob), 2 ** 120, "the coins are back");
    }

    // The second reserve rises per share only because of the fee. So both pay it, and 3/4 of the payment counts.
    function testATinyJoinInWhichTheFeeMakesAReserveRise() public {
        pool = IPool(deploy("StablePool", abi.encode(coins, 100, 500_000)));
        for (uint256 i; i < 3; i++) coins[i].endow(address(this), 2 ** 110, address(pool));
        pool.initialize([uint256(2 ** 110), 2 ** 110, 2 ** 110, 3 * 2 ** 110]);
        assertEq(uint256(pool.quote([int256(-1e12), -0.48e12 - 2, 0, 0], 3)), 1.11e12 + 1, "the shares");
    }

    function testGiftsChangeNothing() public {
        int256 result = pool.quote([int256(-300), 0, 0, 0], 1);
        for (uint256 i; i < 3; i++) coins[i].mint(address(pool), 2 ** 113);
        vm.prank(bob);
        require(pool.trade([int256(-300), 0, 0, 0], 1, 0) == result, "the result");
        assertEq(pool.state()[0], 1300, "a reserve");
        assertEq(coins[0].balanceOf(bob), 2 ** 120 - 300, "the payment");
    }
}

abstract contract BenchTest is Test {
    Bench bench = new Bench();

    function code() internal view returns (bytes memory) {
        return vm.getCode("src/StablePool.sol:StablePool");
    }
}

contract WideRangeTest is BenchTest {
    function testSwapsOfEverySize() public {
        bench.check(code(), CasesWide.swaps());
    }

    function testAnyPoolToAnyPool() public {
        bench.check(code(), CasesWide.wild());
    }

    function testDust() public {
        bench.check(code(), CasesWide.dust());
    }

    function testNearlyFullPools() public {
        bench.check(code(), CasesWide.full());
    }
}

contract EdgeTest is BenchTest {
    function testReservesThatBarelyBearTheFee() public {
        bench.check(code(), CasesEdge.kinks());
    }

    function testResultsAtTheEndsOfTheRange() public {
        bench.check(code(), CasesEdge.edges());
    }

    function testPoolsThatAreSlowToSolve() public {
        bench.check(code(), CasesEdge.searched());
    }

    function testNoRoundTripGains() public {
        for (uint256 i; i < 6; i++) {
            bench.roundTrips(code(), i, [1, 5400, 1e6][i % 3], i < 4 ? 0 : 30_000, i % 2 == 0 ? 4 : 112);
        }
    }
}

contract RoundingTest is BenchTest {
    function testWholeResultsAreNotRounded() public {
        bench.check(code(), CasesClose.ties());
    }

    function testNearlyBalancedPools() public {
        bench.check(code(), CasesClose.balanced());
    }

    function testResultsThatAreAllButWhole() public {
        bench.check(code(), CasesClose.close());
        bench.check(code(), CasesClose.closer());
    }
}

contract GasTest is BenchTest {
    function measure(bytes memory data) private {
        (uint256 count, Case[] memory cases, IPool[] memory pools) = bench.prepare(code(), data);
        for (uint256 i; i < count; i++) {
            Case memory c = cases[i];
            int256[4] memory gets;
            for (uint256 j; j < 4; j++) {
                if (j != c.open) gets[j] = (int256(c.was[j]) - int256(c.becomes[j])) * (j < 3 ? int256(1) : -1);
            }
            uint256 budget = c.open < 3 ? (c.clear ? 42_500 : 69_500) : (c.clear ? 56_000 : 82_000);
            assertLe(cost(pools[i], abi.encodeCall(IPool.quote, (gets, c.open))), budget, "gas of a quote");
            if (i % 3 != 0) continue;
            bytes memory trade = abi.encodeCall(IPool.trade, (gets, c.open, type(int256).min));
            assertLe(cost(pools[i], trade), budget + 66_000, "gas of a trade");
        }
    }

    // Touching the pool first keeps this contract's own cold access out of the figure.
    function cost(IPool pool, bytes memory data) private returns (uint256) {
        address who = address(bench);
        require(address(pool).code.length != 0, "no pool");
        return gasOf(who, address(pool), data);
    }

    function testGasOverTheWholeRange() public {
        measure(CasesWide.wild());
        measure(CasesWide.full());
    }

    function testGasInPoolsThatAreSlowToSolve() public {
        measure(CasesEdge.searched());
        measure(CasesEdge.kinks());
    }

    function testGasOfWholeAndNearlyWholeResults() public {
        measure(CasesClose.ties());
        measure(CasesClose.close());
    }
}
