// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {IPool, Kind} from "./helpers/IPool.sol";
import {Bench, Case} from "./helpers/Bench.sol";
import {Pairs} from "./helpers/Pairs.sol";
import {SwapExactInCases} from "./helpers/CasesSwapExactIn.sol";
import {SwapExactOutCases} from "./helpers/CasesSwapExactOut.sol";
import {JoinExactInCases} from "./helpers/CasesJoinExactIn.sol";
import {JoinExactOutCases} from "./helpers/CasesJoinExactOut.sol";
import {ExitExactInCases} from "./helpers/CasesExitExactIn.sol";
import {ExitExactOutCases} from "./helpers/CasesExitExactOut.sol";
import {NearWholeCases} from "./helpers/CasesNearWhole.sol";
import {WholeCases} from "./helpers/CasesWhole.sol";
import {LimitsCases} from "./helpers/CasesLimits.sol";
import {CurvedCases} from "./helpers/CasesCurved.sol";
import {SteepCases} from "./helpers/CasesSteep.sol";
import {SeamsCases} from "./helpers/CasesSeams.sol";

contract BookkeepingTest is Test {
    uint256 constant MAX = type(uint128).max;
    uint256 constant ANY = type(uint256).max;

    PlainToken gold = new PlainToken(18);
    PlainToken cash = new PlainToken(6);
    IPool pool;

    function setUp() public {
        pool = fresh();
        vm.prank(alice);
        pool.initialize(1000e18, 5000e18, 100e18);
    }

    function fresh() private returns (IPool made) {
        made = IPool(deploy("WeightedPool", abi.encode(gold, cash, 0.8e18, 0.003e18)));
        for (uint256 i; i < 2; i++) {
            gold.endow(i == 0 ? alice : bob, 2 ** 140, address(made));
            cash.endow(i == 0 ? alice : bob, 2 ** 140, address(made));
        }
    }

    function deploys(PlainToken second, uint256 weight0, uint256 fee) private returns (bool) {
        return tryDeploy("WeightedPool", abi.encode(gold, second, weight0, fee)) != address(0);
    }

    function refuses(address who, bytes memory data, string memory what) private {
        vm.prank(who);
        (bool ok,) = address(pool).call{gas: 5_000_000}(data);
        require(!ok, string.concat(what, " must revert"));
    }

    function refusesEveryKind(address token, uint256 amount, string memory what) private {
        for (uint256 k; k < 6; k++) {
            refuses(alice, abi.encodeCall(pool.quote, (Kind(k), token, amount)), what);
            refuses(alice, abi.encodeCall(pool.trade, (Kind(k), token, amount, k % 2 == 0 ? 0 : ANY)), what);
        }
    }

    function testConstructorChecksItsArguments() public {
        require(deploys(cash, 1e12, 0) && deploys(cash, 1e18 - 1e12, 0.99e18), "the extremes are allowed");
        require(!deploys(gold, 0.5e18, 0), "one token twice");
        require(!deploys(cash, 1e12 - 1, 0) && !deploys(cash, 0, 0), "weight0 too low");
        require(!deploys(cash, 1e18 - 1e12 + 1, 0) && !deploys(cash, 2e18, 0), "weight0 too high");
        require(!deploys(cash, 0.5e18, 0.99e18 + 1) && !deploys(cash, 0.5e18, 1e18), "fee too high");
    }

    function testInitializeWorksOnceAndInRange() public {
        pool = fresh();
        uint256[3] memory bad = [0, MAX + 1, MAX + 2];
        for (uint256 i; i < 3; i++) {
            refuses(bob, abi.encodeCall(pool.initialize, (bad[i], 5, 5)), "amount0 out of range");
            refuses(bob, abi.encodeCall(pool.initialize, (5, bad[i], 5)), "amount1 out of range");
            refuses(bob, abi.encodeCall(pool.initialize, (5, 5, bad[i])), "shares out of range");
        }
        refuses(carol, abi.encodeCall(pool.initialize, (5, 5, 5)), "initializing without tokens");
        vm.prank(bob);
        pool.initialize(MAX, 1, MAX);
        assertBooks(MAX, 1, MAX);
        assertEq(pool.sharesOf(bob), MAX, "the founder's shares");
        assertEq(gold.balanceOf(address(pool)), MAX, "gold taken");
        assertEq(cash.balanceOf(address(pool)), 1, "cash taken");
        refuses(bob, abi.encodeCall(pool.initialize, (5, 5, 5)), "initializing again");
    }

    function testNothingWorksBeforeInitialize() public {
        pool = fresh();
        refusesEveryKind(address(gold), 1, "an early trade or quote");
        refuses(alice, abi.encodeCall(pool.withdraw, (1)), "an early withdrawal");
    }

    function testUnknownTokensAndZeroAmountsRevert() public {
        refusesEveryKind(address(gold), 0, "a zero amount");
        refusesEveryKind(address(new PlainToken(18)), 1e18, "an unknown token");
        refusesEveryKind(address(0), 1e18, "an unknown token");
        refuses(alice, abi.encodeCall(pool.withdraw, (0)), "withdrawing nothing");
    }

    function testLimitsAreInclusive() public {
        for (uint256 k; k < 6; k++) {
            uint256 quoted = pool.quote(Kind(k), address(cash), 3e18);
            uint256 missed = k % 2 == 0 ? quoted + 1 : quoted - 1;
            refuses(alice, abi.encodeCall(pool.trade, (Kind(k), address(cash), 3e18, missed)), "a missed limit");
            vm.prank(alice);
            assertEq(pool.trade(Kind(k), address(cash), 3e18, quoted), quoted, "a trade at its limit");
        }
    }

    function testCallersSpendOnlyWhatTheyHave() public {
        for (uint256 k; k < 6; k++) {
            bytes memory order = abi.encodeCall(pool.trade, (Kind(k), address(gold), 1e18, k % 2 == 0 ? 0 : ANY));
            refuses(carol, order, "a trade without funds");
        }
        vm.prank(bob);
        pool.trade(Kind.JoinExactOut, address(gold), 1e18, ANY);
        refuses(bob, abi.encodeCall(pool.withdraw, (1e18 + 1)), "withdrawing too much");
        refuses(bob, abi.encodeCall(pool.trade, (Kind.ExitExactIn, address(cash), 1e18 + 1, 0)), "too large an exit");
        refuses(bob, abi.encodeCall(pool.trade, (Kind.ExitExactOut, address(gold), 99e18, ANY)), "too large an exit");
        vm.prank(bob);
        pool.trade(Kind.ExitExactIn, address(cash), 1e18, 0);
        assertEq(pool.sharesOf(bob), 0, "shares left");
    }

    function testWithdrawRoundsDownAndLeavesAShare() public {
        pool = fresh();
        vm.prank(alice);
        pool.initialize(MAX, 10, MAX - 1);
        refuses(alice, abi.encodeCall(pool.withdraw, (MAX - 1)), "withdrawing the last share");
        vm.prank(alice);
        (uint256 amount0, uint256 amount1) = pool.withdraw(1);
        require(amount0 == 1 && amount1 == 0, "one share's part");
        vm.prank(alice);
        (amount0, amount1) = pool.withdraw(MAX - 3);
        require(amount0 == MAX - 3 && amount1 == 9, "the part of all shares but one");
        assertBooks(2, 1, 1);
    }

    function testGiftsChangeNothing() public {
        uint256[6] memory quoted;
        for (uint256 k; k < 6; k++) quoted[k] = pool.quote(Kind(k), address(gold), 1e18);
        gold.mint(address(pool), 2 ** 130);
        cash.mint(address(pool), 7e18);
        for (uint256 k; k < 6; k++) assertEq(pool.quote(Kind(k), address(gold), 1e18), quoted[k], "a quote");
        vm.prank(alice);
        pool.withdraw(50e18);
        assertBooks(500e18, 2500e18, 50e18);
        vm.prank(bob);
        uint256 got = pool.trade(Kind.SwapExactIn, address(gold), 1e18, 0);
        assertBooks(501e18, 2500e18 - got, 50e18);
    }

    function testTokensAndSharesFollowEveryCall() public {
        reseed(1);
        vm.prank(bob);
        pool.trade(Kind.JoinExactOut, address(gold), 100e18, ANY);
        for (uint256 step; step < 42; step++) {
            address who = between(0, 1) == 0 ? alice : bob;
            uint256[3] memory wallet = [gold.balanceOf(who), cash.balanceOf(who), pool.sharesOf(who)];
            act(who, step % 7, step / 7 % 2, wallet);
            assertEq(gold.balanceOf(who), wallet[0], "the caller's gold");
            assertEq(cash.balanceOf(who), wallet[1], "the caller's cash");
            assertEq(pool.sharesOf(who), wallet[2], "the caller's shares");
            uint256 shares = pool.sharesOf(alice) + pool.sharesOf(bob);
            assertBooks(gold.balanceOf(address(pool)), cash.balanceOf(address(pool)), shares);
        }
    }

    // Makes a trade of kind k, or a withdrawal if k is 6, and changes the wallet to what it must become.
    function act(address who, uint256 k, uint256 side, uint256[3] memory wallet) private {
        uint256 amount = anyScale(1, 3e18);
        vm.prank(who);
        if (k == 6) {
            (uint256 amount0, uint256 amount1) = pool.withdraw(amount);
            (wallet[0], wallet[1], wallet[2]) = (wallet[0] + amount0, wallet[1] + amount1, wallet[2] - amount);
            return;
        }
        uint256 result = pool.trade(Kind(k), address(side == 0 ? gold : cash), amount, k % 2 == 0 ? 0 : ANY);
        wallet[k < 4 ? side : 2] -= k % 2 == 0 ? amount : result;
        wallet[k < 2 ? 1 - side : k < 4 ? 2 : side] += k % 2 == 0 ? result : amount;
    }

    function assertBooks(uint256 amount0, uint256 amount1, uint256 shares) private view {
        (uint256 reserve0, uint256 reserve1) = pool.reserves();
        assertEq(reserve0, amount0, "reserve0");
        assertEq(reserve1, amount1, "reserve1");
        assertEq(pool.totalShares(), shares, "total shares");
    }
}

// The allowed results were worked out to 160 digits by tests/vectors/weighted.py.
contract PrecisionTest is Test {
    Bench bench = new Bench();

    function testWholeResults() public {
        bench.check(WholeCases);
    }

    function testResultsNextToAWholeNumber() public {
        bench.check(NearWholeCases);
    }

    function testTheEdgesOfTheRange() public {
        bench.check(LimitsCases);
    }

    function testRatiosAtPowersAndRootsOfTwo() public {
        bench.check(SeamsCases);
    }

    function testSwapsAtEveryScale() public {
        bench.check(SwapExactInCases);
        bench.check(SwapExactOutCases);
    }

    function testJoinsAtEveryScale() public {
        bench.check(JoinExactInCases);
        bench.check(JoinExactOutCases);
    }

    function testExitsAtEveryScale() public {
        bench.check(ExitExactInCases);
        bench.check(ExitExactOutCases);
    }

    function testHighFeesAndExtremeWeights() public {
        bench.check(CurvedCases);
        bench.check(SteepCases);
    }
}

contract AgreementTest is Test {
    Pairs pairs = new Pairs();

    function testPairsAgreeAtEveryScale() public {
        pairs.roundTrips(bytes.concat(SwapExactInCases, JoinExactInCases, ExitExactInCases), 0);
        pairs.roundTrips(bytes.concat(SwapExactOutCases, JoinExactOutCases, ExitExactOutCases), 0);
    }

    function testPairsAgreeAtWholeResultsAndEdges() public {
        pairs.roundTrips(bytes.concat(WholeCases, NearWholeCases, LimitsCases), 0);
    }

    function testPairsAgreeOnNeighbouringAmountsAtExtremeWeights() public {
        pairs.roundTrips(SteepCases, 6);
    }

    function testPairsAgreeHoweverCloseTheCall() public {
        reseed(2);
        for (uint256 n; n < 6; n++) {
            uint256 size = between(2 ** 123, 2 ** 124);
            uint256 weight0 = between(0.3e18, 0.7e18);
            uint256 amount = between(size / 5, size / 3);
            pairs.closeIn(Case(n % 3 * 2 + 1, n % 2, weight0, n / 3 * 0.3e18, size, size, size, amount, 0, 0, 0));
        }
    }
}

contract GasTest is Test {
    Bench bench = new Bench();

    function testGasOfSwapsJoinExactOutAndExitExactIn() public {
        measure(SwapExactInCases, 36_500, 75_000);
        measure(SwapExactOutCases, 36_500, 75_000);
        measure(JoinExactOutCases, 36_500, 75_000);
        measure(ExitExactInCases, 36_500, 75_000);
    }

    function testGasOfJoinExactInAndExitExactOut() public {
        measure(JoinExactInCases, 49_500, 81_000);
        measure(ExitExactOutCases, 49_500, 81_000);
        measure(CurvedCases, 49_500, 81_000);
    }

    // Finds the case that costs this pool the most, and runs it again as transactions of its own.
    function measure(bytes memory cases, uint256 quoteBudget, uint256 tradeBudget) private {
        Case memory c = bench.costliest(cases);
        address pool = address(bench.open(c));
        string memory kind = vm.toString(c.kind);
        assertLe(cost(alice, pool, bench.question(c)), quoteBudget, string.concat("gas to quote kind ", kind));
        assertLe(cost(address(bench), pool, bench.order(c)), tradeBudget, string.concat("gas to trade kind ", kind));
    }

    // A transaction does not pay for cold access to its own target, so the test must not count that.
    function cost(address who, address pool, bytes memory data) private returns (uint256) {
        require(pool.code.length != 0, "no pool");
        return gasOf(who, pool, data);
    }
}
