// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/OrdersBase.sol";
import "./Hooks.t.sol";
import "./Gas.t.sol";
import "./Slices.t.sol";

contract SignedOrdersRules is OrdersBase {
    uint256 constant CURVE_ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141;

    function testFillsOnlyOpenOrders() public {
        assertEq(fill(bob, new Entry[](0)).length, 0, "no entries");
        Order memory o = order(maker, 1);
        skips(entry(o, 0), "no amount");
        vm.warp(o.expiry);
        fills(entry(o, 10), 10, "at the expiry");
        vm.warp(o.expiry + 1);
        skips(entry(o, 10), "past the expiry");
        vm.warp(1_800_000_000);
        fills(entry(o, type(uint256).max), 990, "the rest");
        skips(entry(o, 1), "sold out");
        require(!book.cancelled(o), "a sold order counts as cancelled");

        o.taker = carol;
        skips(entry(o, 10), "for a higher address");
        o.taker = alice;
        skips(entry(o, 10), "for a lower address");
        o.taker = bob;
        fills(entry(o, 1 << 128), 1000, "for this taker");

        skips(entry(order(maker, 9), 10), "nine fees");
        fills(entry(order(maker, 8), 10), 10, "eight fees");
        o = order(maker, 1);
        o.buyAmount = 0;
        skips(entry(o, 1000), "no buyAmount");
        (o.buyAmount, o.sellAmount) = (1, 0);
        skips(entry(o, 10), "no sellAmount");
        (o.sellAmount, o.sellToken) = (1000, carol);
        skips(entry(o, 10), "a sellToken without code");
        (o.sellToken, o.buyToken) = (address(goods), carol);
        skips(entry(o, 10), "a buyToken without code");
    }

    function testChecksAKeysSignatureOnEveryFill() public {
        Order memory o = order(maker, 1);
        bytes memory right = entry(o, 0).signature;
        fills(Entry(o, right, 600), 600, "a right signature");
        skips(Entry(o, "", 10), "no signature");
        skips(Entry(o, bytes.concat(right, hex"00"), 10), "66 bytes");
        for (uint256 key = 1; key < 5; key++) skips(Entry(o, signature(key, digestOf(o)), 10), "another key");
        skips(Entry(o, signature(KEY, digests.digest(o, chain, carol)), 10), "another contract");

        // The twin of a signature may be accepted or not, but it is for the same order.
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(KEY, digestOf(o));
        Entry memory twin = Entry(o, abi.encodePacked(r, CURVE_ORDER - uint256(s), 55 - v), 1000);
        uint256[] memory bought = fill(bob, list(twin, Entry(o, right, 1000)));
        assertEq(bought[0] + bought[1], 400, "bought with both twins");

        o.fees[0].payee = mallory;
        skips(Entry(o, right, 10), "another payee");
        fund(address(0));
        skips(Entry(order(address(0), 1), new bytes(65), 10), "the zero address");
        fund(address(4));
        skips(Entry(order(address(4), 1), "", 10), "a precompile that echoes");
    }

    function testAMakerMayHaveBothAKeyAndCode() public {
        vm.etch(maker, address(new Wallet()).code);
        Order memory o = order(maker, 1);
        fills(Entry(o, signature(1, digestOf(o)), 10), 10, "65 bytes that the code accepts");
        Wallet(maker).set(Wallet.Place.Check, Wallet.Mood.Reverts);
        fills(entry(o, 10), 10, "the key, though the code refuses");
    }

    function testAWalletIsAskedEveryTime() public {
        Wallet wallet = newWallet();
        Entry memory e = Entry(order(address(wallet), 1), new bytes(1000), 10);
        wallet.acceptOnly(digestOf(e.order), e.signature);
        fills(e, 10, "the wallet agrees");
        skips(Entry(e.order, "", 10), "another signature");
        for (uint8 mood = uint8(Wallet.Mood.Reverts); mood <= uint8(Wallet.Mood.RevertsAtLength); mood++) {
            wallet.set(Wallet.Place.Check, Wallet.Mood(mood));
            skips(e, string.concat("the wallet refuses in way ", vm.toString(mood)));
        }
        wallet.set(Wallet.Place.Check, Wallet.Mood.Agrees);
        fills(e, 10, "the wallet agrees again");
    }

    function testAForkVoidsSignaturesAndKeepsHistory() public {
        Order memory o = order(maker, 1);
        Order memory dropped = order(maker, 1);
        Entry memory old = entry(o, 333);
        fills(old, 333, "before the fork");
        vm.prank(maker);
        book.cancel(dropped);

        vm.chainId(chain = 777);
        skips(old, "signed for the old chain");
        assertEq(book.sold(o), 333, "sold");
        skips(entry(dropped, 10), "cancelled before the fork");
        fills(entry(o, 1000), 667, "signed again");
        assertEq(cash.balanceOf(maker) - RICH, 3000, "the maker's cash");
        assertEq(owedTo(0), 100, "the fee");
    }

    function testSkipsWhatCannotBePaidInAnyStyleOfToken() public {
        for (uint8 style; style < 3; style++) {
            useTokens(HookToken.Style(style));
            Entry memory e = entry(order(maker, 1), 100);
            goods.bar(maker, true);
            skips(e, "the maker cannot deliver");
            goods.bar(maker, false);
            cash.bar(maker, true);
            skips(e, "the maker cannot be paid");
            cash.bar(maker, false);
            vm.prank(bob);
            (bool ok,) = address(cash).call(abi.encodeCall(cash.approve, (address(book), 309)));
            require(ok);
            skips(e, "the taker is one unit short");
            cash.endow(bob, 0, address(book));

            cash.bar(payee(0), true);
            fills(e, 100, "the payee is barred");
            vm.expectRevert();
            claim(payee(0));
            cash.bar(payee(0), false);
            claim(payee(0));
            claim(payee(0));
            assertEq(cash.balanceOf(payee(0)), 10, "claimed");
            assertEq(owedTo(0) + cash.balanceOf(address(book)), 0, "left after the claim");
        }
    }

    function testAccountsMayHaveSeveralRoles() public {
        Order memory o = order(maker, 4);
        (o.fees[1].payee, o.fees[2].payee, o.fees[3].payee) = (payee(0), maker, bob);
        fills(entry(o, 333), 333, "a part");
        assertEq(fill(maker, list(entry(o, 1000)))[0], 667, "the maker takes the rest");
        assertEq(owedTo(0), 300, "two fees for one payee");
        assertEq(book.owed(address(cash), maker), 300, "the maker's fee");
        assertEq(book.owed(address(cash), bob), 400, "the taker's fee");
        assertEq(cash.balanceOf(address(book)), 1000, "held");

        o = order(maker, 1);
        o.buyToken = address(goods);
        fills(entry(o, 1000), 1000, "one token on both sides");
        assertEq(goods.balanceOf(bob), RICH + 333 + 1000 - 3100, "the taker's goods");
        claim(payee(0));
        assertEq(book.owed(address(goods), payee(0)), 100, "owed in the other token");
    }

    // A design may settle each entry in a call to itself. Whatever that is named, it must not serve a stranger.
    function testNoFunctionMakesAnotherAccountTheTaker() public {
        Entry memory e = entry(order(maker, 1), 10);
        bytes[2] memory args = [abi.encode(bob, e), abi.encode(e, bob)];
        bytes memory code = address(book).code;
        for (uint256 i; i + 4 < code.length; i++) {
            if (code[i] != 0x63) continue; // PUSH4, as of a selector
            bytes memory selector = bytes.concat(code[i + 1], code[i + 2], code[i + 3], code[i + 4]);
            for (uint256 j; j < 2; j++) {
                vm.prank(mallory);
                (bool ok,) = address(book).call{gas: 1_000_000}(bytes.concat(selector, args[j]));
                if (ok) assertEq(cash.balanceOf(bob), RICH, "the cash of an account that never called");
            }
        }
    }
}

contract SignedOrdersCancelling is OrdersBase {
    uint64 constant TOP = type(uint64).max;

    function testCancelsOneOrder() public {
        Order memory o = order(maker, 1);
        Order memory sibling = order(maker, 2);
        sibling.nonce = o.nonce;
        fills(entry(o, 100), 100, "before");
        for (uint256 i; i < 2; i++) {
            vm.expectRevert();
            vm.prank(i == 0 ? bob : address(type(uint160).max));
            book.cancel(o);
        }
        require(!book.cancelled(o), "cancelled by a stranger");
        for (uint256 i; i < 2; i++) {
            vm.prank(maker);
            book.cancel(o);
            require(book.cancelled(o), "not cancelled");
        }
        skips(entry(o, 100), "cancelled");
        assertEq(book.sold(o), 100, "sold");
        fills(entry(sibling, 1000), 1000, "another order with the nonce");
    }

    function testCancelsTheCallersRangeForGood() public {
        Order memory o = order(maker, 1);
        o.nonce = 70_000;
        cancelRange(mallory, 0, TOP);
        vm.expectRevert();
        vm.prank(maker);
        book.cancelRange(70_001, 70_000);
        cancelRange(maker, 0, 69_999);
        cancelRange(maker, 70_001, TOP);
        fills(entry(o, 100), 100, "between two ranges");
        cancelRange(maker, 70_000, 70_000);
        cancelRange(maker, 70_000, 70_000);
        cancelRange(maker, 5, 6);
        skips(entry(o, 100), "in a range of one");
        assertEq(book.sold(o), 100, "sold");
        o.nonce = 1 << 63;
        skips(entry(o, 100), "deep in a range");
        o.nonce = TOP;
        skips(entry(o, 100), "the last nonce");
        o.nonce = 0;
        skips(entry(o, 100), "the first nonce");
    }

    function testRangesOfEveryScaleAreExactAndCheap() public {
        cancelRange(alice, 1, TOP - 1);
        cancelRange(carol, 0x0101010101010101, 0xfdfdfdfdfdfdfdfd);
        reseed(1);
        for (uint160 round; round < 16; round++) {
            Order memory o = order(address(0xCA0000 + round), 0);
            uint256 span = (1 << (4 * round + 4)) - 1;
            uint256 base = between(0, TOP - span);
            uint64[4] memory ends;
            for (uint256 i; i < 4; i += 2) {
                uint256 first = between(base, base + span);
                uint256 last = between(first, base + span);
                if (between(0, 2) == 0) first &= type(uint256).max << between(0, 4 * round);
                if (between(0, 2) == 0) last |= (1 << between(0, 4 * round)) - 1;
                (ends[i], ends[i + 1]) = (uint64(first), uint64(last));
                cancelRange(o.maker, ends[i], ends[i + 1]);
            }
            for (uint256 i; i < 20; i++) {
                uint64 step = i < 12 ? uint64(i / 4) : uint64(anyScale(0, span));
                unchecked {
                    o.nonce = i % 2 == 0 ? ends[i % 4] + step - 1 : ends[i % 4] - step + 1;
                }
                bool inside = (ends[0] <= o.nonce && o.nonce <= ends[1]) || (ends[2] <= o.nonce && o.nonce <= ends[3]);
                require(book.cancelled(o) == inside, string.concat("wrong for nonce ", vm.toString(o.nonce)));
            }
        }
    }

    function cancelRange(address who, uint64 first, uint64 last) private {
        assertLe(gasOf(who, address(book), abi.encodeCall(book.cancelRange, (first, last))), 400_000, "gas");
    }
}
