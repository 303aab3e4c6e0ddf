// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {IMarket, PlainToken, PriceFeed, Cheats} from "./MarketBase.sol";

// Acts for many accounts in one transaction.
contract Crowd {
    Cheats constant vm = Cheats(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);
    uint160 constant FIRST = 0x200000;

    // Each loan is 0.6% better covered than the one before.
    function borrow(IMarket market, PlainToken collateral, uint160 count) external {
        uint256 pledged = 1.3e18;
        for (uint160 i; i < count; i++) {
            collateral.endow(address(FIRST + i), pledged, address(market));
            vm.startPrank(address(FIRST + i));
            market.pledge(pledged);
            market.borrow(1e18);
            vm.stopPrank();
            pledged += pledged * 6 / 1000;
        }
    }

    function lend(IMarket market, PlainToken asset, uint160 count) external {
        for (uint160 i; i < count; i++) {
            asset.endow(address(FIRST + i), 1e18, address(market));
            vm.prank(address(FIRST + i));
            market.lend(1e18);
        }
    }

    function withdraw(IMarket market, PriceFeed feed, uint160 count) external {
        for (uint160 i; i < count; i++) {
            feed.post(0.3e18 + i * 1e15);
            vm.prank(address(FIRST + i));
            market.withdraw(0.1e18);
        }
    }

    function newFeed() external returns (PriceFeed) {
        return new PriceFeed(1e18);
    }

    function post(PriceFeed feed, uint256 count, uint256 price) external {
        for (uint256 i; i < count; i++) feed.post(price);
    }
}
