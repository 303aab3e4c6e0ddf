// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/OrdersBase.sol";

contract SignedOrdersHooks is OrdersBase {
    function testAHookMayFillTheOrderThatIsBeingFilled() public {
        for (uint8 place = 1; place < 3; place++) {
            Wallet taker = newWallet();
            Order memory o = order(maker, 2);
            o.sellAmount = 997;
            taker.plan(Wallet.Place(place), address(book), abi.encodeCall(book.fill, (list(entry(o, 1000)))));
            uint256[] memory bought = fill(address(taker), list(entry(o, 333), entry(o, 333)));
            require(taker.succeeded(), "the inner fill reverts");
            assertEq(bought[0], 333, "the outer entry");
            assertEq(bought[1], 0, "the entry after it");
            assertEq(goods.balanceOf(address(taker)) - RICH, 997, "goods in all");
            assertEq(RICH - cash.balanceOf(address(taker)), 3300, "paid in all");
            assertEq(cash.balanceOf(maker) - RICH, 3000 * uint256(place), "the maker's cash");
            assertEq(owedTo(1), 200 * uint256(place), "the second fee");
            assertEq(cash.balanceOf(address(book)), 300 * uint256(place), "held");
        }
    }

    function testAHookThatJumpsTheQueuePaysForItself() public {
        Wallet wallet = newWallet();
        Order memory o = order(maker, 1);
        wallet.plan(Wallet.Place.Received, address(book), abi.encodeCall(book.fill, (list(entry(o, 700)))));
        uint256[] memory bought = fill(bob, list(entry(order(address(wallet), 1), 100), entry(o, 500)));
        require(wallet.succeeded(), "the inner fill reverts");
        assertEq(bought[0], 100, "the wallet's order");
        assertEq(bought[1], 300, "what the hook left");
        assertEq(goods.balanceOf(bob) - RICH, 400, "the taker's goods");
        assertEq(RICH - cash.balanceOf(bob), 1240, "the taker's payment");
        assertEq(RICH - cash.balanceOf(address(wallet)), 2170 - 300, "the wallet's payment");
    }

    function testAChangeOfMindInAHookHoldsForTheNextEntry() public {
        for (uint8 i; i < 6; i++) {
            Wallet wallet = newWallet();
            Entry memory e = entry(order(address(wallet), 1), 100);
            bytes memory data = i < 2
                ? abi.encodeCall(book.cancel, (e.order))
                : i < 4
                    ? abi.encodeCall(book.cancelRange, (0, 100))
                    : abi.encodeCall(wallet.set, (Wallet.Place.Check, Wallet.Mood.WrongMagic));
            wallet.plan(Wallet.Place(1 + i % 2), i < 4 ? address(book) : address(wallet), data);
            uint256[] memory bought = fill(bob, list(e, e));
            require(wallet.succeeded(), "the hook's call reverts");
            assertEq(bought[0], 100, "the first entry");
            assertEq(bought[1], 0, "the second entry");
            assertEq(book.sold(e.order), 100, "sold");
            require(book.cancelled(e.order) == (i < 4), "cancelled");
        }
    }

    function testAHookMayClaim() public {
        // The payee is the taker or the maker, and claims before it sends or after it receives.
        for (uint8 i; i < 4; i++) {
            Wallet wallet = newWallet();
            Order memory o = order(i < 2 ? maker : address(wallet), 1);
            o.fees[0].payee = address(wallet);
            address taker = i < 2 ? address(wallet) : bob;
            fill(taker, list(entry(o, 100)));
            wallet.plan(Wallet.Place(1 + i % 2), address(book), abi.encodeCall(book.claim, (address(cash))));
            assertEq(fill(taker, list(entry(o, 900)))[0], 900, "bought");
            require(wallet.succeeded(), "the claim reverts");
            assertLe(book.owed(address(cash), address(wallet)), 90, "owed after the claim");
            claim(address(wallet));
            assertEq(cash.balanceOf(address(wallet)), i < 2 ? RICH - 3000 : RICH + 3100, "the wallet's cash");
            assertEq(cash.balanceOf(address(book)), 0, "held");
        }
    }

    function testAClaimInsideAClaimGetsNothingMore() public {
        Wallet wallet = newWallet();
        Order memory o = order(maker, 2);
        o.fees[0].payee = address(wallet);
        wallet.set(Wallet.Place.Received, Wallet.Mood.BurnsAll);
        fills(entry(o, 1000), 1000, "the payee refuses tokens");
        wallet.set(Wallet.Place.Received, Wallet.Mood.Agrees);
        wallet.spend(0, 0, 2_000_000);
        wallet.plan(Wallet.Place.Received, address(book), abi.encodeCall(book.claim, (address(cash))));
        claim(address(wallet));
        require(wallet.succeeded(), "the inner claim reverts");
        assertEq(cash.balanceOf(address(wallet)) - RICH, 100, "claimed");
        assertEq(cash.balanceOf(address(book)), 200, "held");
    }

    function testAMakerMayPassOnItsProceedsAtOnce() public {
        Wallet wallet = newWallet();
        wallet.plan(Wallet.Place.Received, address(cash), abi.encodeCall(cash.transfer, (carol, 300)));
        fills(entry(order(address(wallet), 1), 100), 100, "bought");
        assertEq(cash.balanceOf(carol), 300, "passed on");
    }

    function testAHookThatRevertsUndoesItsEntry() public {
        for (uint8 place = 1; place < 3; place++) {
            Wallet wallet = newWallet();
            wallet.set(Wallet.Place(place), Wallet.Mood.Reverts);
            skips(entry(order(address(wallet), 1), 100), "the hook reverts");
        }
    }
}
