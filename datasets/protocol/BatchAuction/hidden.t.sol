// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Sale.sol";
import "./Results.t.sol";
import "./Scale.t.sol";

contract CallsTest is Sale {
    function setUp() public {
        start(10);
        money.endow(alice, 1000, address(auction));
        money.endow(bob, 1000, address(auction));
    }

    function bidAs(address who, uint128 budget, uint96 limit) private returns (uint256) {
        vm.prank(who);
        return auction.bid(budget, limit);
    }

    function refuses(address who, bytes memory data, string memory what) private {
        vm.prank(who);
        (bool ok,) = address(auction).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    function hasNoResult(uint256 id) private {
        refuses(alice, abi.encodeCall(auction.won, (id)), "won");
        refuses(alice, abi.encodeCall(auction.claim, (id)), "claim");
    }

    function testTheReserveIsNotZero() public {
        require(tryDeploy("BatchAuction", abi.encode(asset, money, admin, 0, END)) == address(0), "zero is accepted");
    }

    function testOnlyTheSellerAddsLotsUpToTheCap() public {
        assertEq(auction.supply(), 0, "at first");
        asset.endow(alice, 5, address(auction));
        asset.endow(mallory, 5, address(auction));
        refuses(alice, abi.encodeCall(auction.addLots, (5)), "a stranger's lots");
        refuses(mallory, abi.encodeCall(auction.addLots, (5)), "a stranger's lots");
        add(0);
        add(7);
        add(MOST - 7);
        assertEq(auction.supply(), MOST, "supply");
        assertEq(asset.balanceOf(address(auction)), MOST, "held");
        refuses(admin, abi.encodeCall(auction.addLots, (1)), "a supply of 2^32");
    }

    function testABidMeetsTheReserveAndIsPaidFor() public {
        refuses(alice, abi.encodeCall(auction.bid, (9, 10)), "a low budget");
        refuses(alice, abi.encodeCall(auction.bid, (10, 9)), "a low limit");
        refuses(alice, abi.encodeCall(auction.bid, (1001, 10)), "a bid without funds");
        assertEq(bidAs(alice, 10, 10), 1, "first id");
        assertEq(bidAs(alice, 11, 500), 2, "second id");
        assertEq(money.balanceOf(alice), 979, "left");
        assertEq(money.balanceOf(address(auction)), 21, "held");
    }

    function testOnlyTheOwnerCancelsAndOnlyOnce() public {
        bidAs(alice, 100, 20);
        bidAs(bob, 300, 20);
        refuses(bob, abi.encodeCall(auction.cancel, (1)), "another's bid");
        refuses(alice, abi.encodeCall(auction.cancel, (2)), "another's bid");
        refuses(admin, abi.encodeCall(auction.cancel, (1)), "the seller's cancel");
        refuses(alice, abi.encodeCall(auction.cancel, (0)), "id 0");
        refuses(alice, abi.encodeCall(auction.cancel, (3)), "an unknown id");
        refuses(alice, abi.encodeCall(auction.cancel, (2 ** 32 + 1)), "a huge id");
        vm.prank(alice);
        auction.cancel(1);
        assertEq(money.balanceOf(alice), 1000, "returned");
        refuses(alice, abi.encodeCall(auction.cancel, (1)), "a second cancel");
        assertEq(bidAs(alice, 50, 20), 3, "ids are not used again");
        vm.prank(alice);
        auction.cancel(3);
        refuses(alice, abi.encodeCall(auction.cancel, (3)), "a second cancel of the newest");
        vm.prank(bob);
        auction.cancel(2);
        assertEq(money.balanceOf(bob), 1000, "returned to the other");
        assertEq(money.balanceOf(address(auction)), 0, "held");
    }

    function testTheBookClosesAtTheEnd() public {
        vm.warp(END - 1);
        add(3);
        bidAs(alice, 100, 20);
        bidAs(alice, 100, 20);
        vm.prank(alice);
        auction.cancel(2);
        refuses(alice, abi.encodeCall(auction.clear, ()), "an early clear");
        for (uint256 i; i < 3; i++) {
            vm.warp(END + i);
            if (i == 2) auction.clear();
            refuses(admin, abi.encodeCall(auction.addLots, (1)), "late lots");
            refuses(alice, abi.encodeCall(auction.bid, (100, 20)), "a late bid");
            refuses(alice, abi.encodeCall(auction.cancel, (1)), "a late cancel");
        }
    }

    function testItClearsOnceEvenWithNothingToSell() public {
        bidAs(alice, 100, 20);
        vm.warp(END);
        (uint256 price, uint256 sold) = auction.clear();
        assertEq(price, 10, "price");
        assertEq(sold, 0, "sold");
        refuses(admin, abi.encodeCall(auction.clear, ()), "a second clear");
        auction.claim(1);
        assertEq(money.balanceOf(alice), 1000, "refunded");
    }

    function testWithNoBidsTheLotsGoBack() public {
        add(8);
        vm.warp(END + 3650 days);
        (uint256 price, uint256 sold) = auction.clear();
        assertEq(price, 10, "price");
        assertEq(sold, 0, "sold");
        assertEq(asset.balanceOf(admin), 2 ** 34, "returned");
        assertEq(auction.supply(), 8, "supply");
    }

    function testOnlyOpenBidsOfAClearedSaleHaveAResult() public {
        add(3);
        bidAs(alice, 100, 20);
        bidAs(alice, 100, 20);
        bidAs(alice, 100, 20);
        vm.startPrank(alice);
        auction.cancel(3);
        auction.cancel(1);
        vm.stopPrank();
        hasNoResult(2);
        vm.warp(END);
        hasNoResult(2);
        auction.clear();
        hasNoResult(0);
        hasNoResult(1);
        hasNoResult(3);
        hasNoResult(4);
        hasNoResult(2 ** 32 + 2);
        assertEq(auction.won(2), 3, "won");
    }

    function testAnyoneClaimsOnceForTheOwner() public {
        add(4);
        bidAs(alice, 130, 90);
        bidAs(bob, 900, 29);
        vm.warp(END);
        vm.prank(mallory);
        auction.clear();
        assertEq(money.balanceOf(admin), 128, "proceeds");
        skip(3650 days);
        vm.prank(mallory);
        (uint256 lots, uint256 refund) = auction.claim(1);
        assertEq(lots, 4, "lots");
        assertEq(refund, 2, "refund");
        assertEq(asset.balanceOf(alice), 4, "lots received");
        assertEq(money.balanceOf(alice), 872, "money left");
        assertEq(auction.won(1), 4, "won after the claim");
        asset.mint(address(auction), 4);
        refuses(alice, abi.encodeCall(auction.claim, (1)), "a second claim");
        auction.claim(2);
        assertEq(money.balanceOf(bob), 1000, "the loser's money");
        money.mint(address(auction), 900);
        refuses(bob, abi.encodeCall(auction.claim, (2)), "a loser's second claim");
    }

    function testGiftsChangeNothing() public {
        add(2);
        bidAs(alice, 100, 70);
        asset.mint(address(auction), 50);
        money.mint(address(auction), 5000);
        vm.warp(END);
        (uint256 price, uint256 sold) = auction.clear();
        assertEq(price, 50, "price");
        assertEq(sold, 2, "sold");
        assertEq(money.balanceOf(admin), 100, "proceeds");
    }
}
