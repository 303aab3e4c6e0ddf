// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IBatchAuction {
    function addLots(uint32 lots) external;
    function bid(uint128 budget, uint96 limit) external returns (uint256);
    function cancel(uint256 id) external;
    function clear() external returns (uint256, uint256);
    function claim(uint256 id) external returns (uint256, uint256);
    function supply() external view returns (uint256);
    function won(uint256 id) external view returns (uint256);
}

contract BatchAuctionTest is Test {
    uint256 constant END = 2_000_000_000;
    PlainToken asset = new PlainToken(0);
    PlainToken money = new PlainToken(18);
    IBatchAuction auction;

    function setUp() public {
        vm.warp(END - 1 days);
        auction = IBatchAuction(deploy("BatchAuction", abi.encode(asset, money, admin, 5, END)));
        asset.endow(admin, 10, address(auction));
        money.endow(alice, 1000, address(auction));
        money.endow(bob, 1000, address(auction));
        vm.prank(admin);
        auction.addLots(10);
    }

    function bidBoth(uint128 hers, uint96 herLimit, uint128 his, uint96 hisLimit) private {
        vm.prank(alice);
        assertEq(auction.bid(hers, herLimit), 1, "first id");
        vm.prank(bob);
        assertEq(auction.bid(his, hisLimit), 2, "second id");
    }

    function clearAt(uint256 wantedPrice, uint256 wantedSold) private {
        vm.warp(END);
        (uint256 price, uint256 sold) = auction.clear();
        assertEq(price, wantedPrice, "price");
        assertEq(sold, wantedSold, "sold");
    }

    function testBudgetsSetThePrice() public {
        bidBoth(700, 500, 350, 500);
        clearAt(100, 10);
        assertEq(money.balanceOf(admin), 1000, "proceeds");
        (uint256 lots, uint256 refund) = auction.claim(2);
        assertEq(lots, 3, "lots");
        assertEq(refund, 50, "refund");
        assertEq(asset.balanceOf(bob), 3, "lots received");
    }

    function testBidsAtTheirLimitShareByBudget() public {
        bidBoth(800, 20, 200, 20);
        clearAt(20, 10);
        assertEq(auction.won(1), 8, "hers");
        assertEq(auction.won(2), 2, "his");
    }

    function testACancelledBidLeavesLotsUnsold() public {
        bidBoth(800, 20, 22, 20);
        vm.prank(alice);
        auction.cancel(1);
        assertEq(money.balanceOf(alice), 1000, "returned");
        clearAt(5, 4);
        assertEq(asset.balanceOf(admin), 6, "unsold");
    }
}
