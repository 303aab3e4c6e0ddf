// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {PlainToken} from "./PlainToken.sol";
import {PriceFeed} from "src/PriceFeed.sol";

interface IMarket {
    function lend(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function collect() external returns (uint256);
    function stakeOf(address lender) external view returns (uint256);
    function pledge(uint256 amount) external;
    function release(uint256 amount) external;
    function borrow(uint256 amount) external;
    function repay(uint256 amount) external;
    function liquidate(address borrower, uint256 most) external returns (uint256, uint256);
    function debtOf(address borrower) external view returns (uint256);
    function collateralOf(address borrower) external view returns (uint256);
}

// Alice lends first and then stays, so her stake is the yardstick.
abstract contract MarketBase is Test {
    uint256 constant START = 1_800_000_000; // A full hour.
    uint256 constant REST = 3 hours;
    uint256 constant TOP_RATE = 2.2e19;
    uint256 constant ALL = type(uint256).max;
    uint256 constant PURSE = 1e33;
    address constant keeper = address(0x4EE9E2);

    PlainToken asset;
    PlainToken collateral;
    PriceFeed feed;
    IMarket market;
    uint256 price;
    mapping(IMarket => mapping(address => bool)) private funded;

    function open(uint256 firstPrice, uint256 rate, uint256 stake) internal {
        vm.warp(START - REST);
        (asset, collateral) = (new PlainToken(18), new PlainToken(18));
        feed = new PriceFeed(price = firstPrice);
        market = IMarket(deploy("LendingMarket", abi.encode(asset, collateral, feed, rate)));
        if (stake != 0) lend(alice, stake);
        skip(REST);
    }

    function user(uint256 number) internal pure returns (address) {
        return address(uint160(0x100000 + number));
    }

    function post(uint256 next) internal {
        feed.post(price = next);
    }

    function yardstick() internal view returns (uint256) {
        return market.stakeOf(alice);
    }

    function min(uint256 a, uint256 b) internal pure returns (uint256) {
        return a < b ? a : b;
    }

    // ---- Comparisons within the stated tolerance

    function slack(uint256 amount) internal pure returns (uint256) {
        return 10 + amount / 1e9;
    }

    function about(uint256 found, uint256 wanted, string memory what) internal pure {
        assertNear(found, wanted, slack(wanted), slack(wanted), what);
    }

    function atLeast(uint256 found, uint256 least, string memory what) internal pure {
        assertNear(found, least, slack(least), ALL, what);
    }

    // ---- Calls

    function fund(address who) internal {
        if (funded[market][who]) return;
        funded[market][who] = true;
        asset.endow(who, PURSE, address(market));
        collateral.endow(who, PURSE, address(market));
    }

    function attempt(address who, bytes memory data) internal returns (bool ok) {
        fund(who);
        vm.prank(who);
        (ok,) = address(market).call(data);
    }

    function refuse(address who, bytes memory data, string memory what) internal {
        require(!attempt(who, data), string.concat(what, " is accepted"));
    }

    function lend(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.lend, (amount))), "lend reverts");
    }

    function withdraw(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.withdraw, (amount))), "withdraw reverts");
    }

    function pledge(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.pledge, (amount))), "pledge reverts");
    }

    function release(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.release, (amount))), "release reverts");
    }

    function borrow(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.borrow, (amount))), "borrow reverts");
    }

    function repay(address who, uint256 amount) internal {
        require(attempt(who, abi.encodeCall(IMarket.repay, (amount))), "repay reverts");
    }

    function loan(address who, uint256 pledged, uint256 debt) internal {
        pledge(who, pledged);
        borrow(who, debt);
    }

    function collect(address who) internal returns (uint256 paid) {
        uint256 before = asset.balanceOf(who);
        vm.prank(who);
        paid = market.collect();
        assertEq(asset.balanceOf(who) - before, paid, "what collect sends");
    }

    function unhealthy(address who) internal view returns (bool) {
        return market.debtOf(who) * 1e20 > market.collateralOf(who) * price * 90;
    }

    // Liquidates, and checks every rule on the terms.
    function liquidate(address who, uint256 most) internal returns (uint256 paid, uint256 seized) {
        fund(keeper);
        (uint256 debt, uint256 pledged) = (market.debtOf(who), market.collateralOf(who));
        (uint256 cash, uint256 goods) = (asset.balanceOf(keeper), collateral.balanceOf(keeper));
        vm.prank(keeper);
        (paid, seized) = market.liquidate(who, most);
        assertEq(cash - asset.balanceOf(keeper), paid, "what the liquidator pays");
        assertEq(collateral.balanceOf(keeper) - goods, seized, "what the liquidator gets");
        assertEq(market.collateralOf(who), pledged - seized, "collateral left");
        assertLe(seized, most, "seized");
        checkTerms(debt, pledged, paid, seized, market.debtOf(who));
        if (seized < min(most, pledged)) assertEq(market.debtOf(who), 0, "debt after seizing less than was asked");
    }

    function checkTerms(uint256 debt, uint256 pledged, uint256 paid, uint256 seized, uint256 left) private view {
        atLeast(seized * price / 1.02e18, paid, "the most that a liquidator may be charged");
        atLeast(paid, (left == 0 && seized != 0 ? seized - 1 : seized) * price / 1.05e18, "paid");
        if (seized == pledged) assertEq(left, 0, "debt without collateral");
        assertLe(left + paid, debt + slack(debt), "debt left plus paid");
        uint256 allowed = pledged * price < debt * 1.05e18 ? debt * seized / pledged : 0;
        assertLe(debt, left + (allowed > paid ? allowed : paid) + slack(debt), "debt left plus what may be cleared");
    }
}
