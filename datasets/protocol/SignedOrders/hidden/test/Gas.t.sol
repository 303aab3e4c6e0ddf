// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/PlainToken.sol";
import "./helpers/OrdersBase.sol";

contract SignedOrdersGas is OrdersBase {
    uint256 constant FILL_BUDGET = 260_000;

    function testHostileWalletsCannotStopAGoodEntry() public {
        for (uint8 mood = uint8(Wallet.Mood.BurnsAll); mood <= uint8(Wallet.Mood.AgreesAtLength); mood++) {
            // In one place, and then in all three.
            for (uint8 place; place < 4; place++) {
                Wallet wallet = newWallet();
                for (uint8 p; p < 3; p++) {
                    if (place == p || place == 3) wallet.set(Wallet.Place(p), Wallet.Mood(mood));
                }
                Entry memory hostile = Entry(order(address(wallet), 8), new bytes(1000), 10);
                uint256 bought = fill(bob, list(hostile))[0];
                assertEq(goods.balanceOf(address(wallet)), RICH - bought, "the hostile maker's goods");
                assertEq(cash.balanceOf(address(wallet)), RICH + 3 * bought, "the hostile maker's cash");
                assertEq(fill(bob, list(hostile, entry(order(maker, 1), 10)))[1], 10, "the good entry");
            }
        }
    }

    function testWalletsThatTakeAllTheyMayAtEveryStepCannotStopAGoodEntry() public {
        Wallet wallet = newWallet();
        wallet.spend(380_000, 340_000, 340_000);
        Entry[] memory entries = new Entry[](32);
        entries[1] = Entry(order(address(wallet), 1), new bytes(1000), 10);
        for (uint256 i = 2; i < 31; i++) entries[i] = entries[1];
        entries[0] = entry(order(maker, 1), 10);
        entries[31] = demanding(0, 0, 300_000);
        uint256[] memory bought = fill(bob, entries);
        assertEq(bought[0], 10, "the first entry");
        assertEq(bought[31], 333, "the last entry");
    }

    function testImpostorsCannotStopAGoodEntry() public {
        Entry memory good = entry(order(maker, 1), 10);
        for (uint256 i; i < 10; i++) {
            Order memory o = order(maker, 0);
            if (i < 5) o.sellToken = address(new Impostor(i));
            else o.buyToken = address(new Impostor(i - 5));
            assertEq(fill(bob, list(entry(o, 10), good))[1], 10, "the good entry");
        }
        assertEq(owedTo(0), 10, "owed");
        assertEq(cash.balanceOf(address(book)), 10, "held");
    }

    function testAGoodEntryMaySpendItsGasAnywhere() public {
        fills(demanding(300_000, 0, 0), 333, "in the check");
        fills(demanding(0, 300_000, 0), 333, "before sending");
        fills(demanding(100_000, 100_000, 100_000), 333, "evenly");
        Entry memory e = demanding(50_000, 0, 0);
        Wallet(e.order.maker).set(Wallet.Place.Check, Wallet.Mood.Needs300KB);
        fills(e, 333, "on a long answer");
    }

    function testNoGasLimitSkipsAGoodEntry() public {
        for (uint256 i; i < 2; i++) {
            Entry[] memory entries = list(i == 0 ? demanding(300_000, 0, 0) : demanding(0, 300_000, 0));
            bool returned;
            for (uint256 limit = 80_000; !returned; limit += 19_000) {
                assertLe(limit, 969_000, "the gas limit needed");
                uint256[] memory bought;
                (returned, bought) = attempt(bob, entries, limit);
                if (returned) assertEq(bought[0], 333, string.concat("at a limit of ", vm.toString(limit)));
            }
        }
    }

    function testAHostileEntryCannotStarveTheNextIntoBeingSkipped() public {
        Wallet wallet = newWallet();
        wallet.set(Wallet.Place.Sending, Wallet.Mood.BurnsAll);
        Entry[] memory entries = list(entry(order(address(wallet), 1), 10), demanding(0, 300_000, 0));
        bool returned;
        for (uint256 limit = 410_000; !returned; limit += 60_000) {
            assertLe(limit, 1_850_000, "the gas limit needed");
            uint256[] memory bought;
            (returned, bought) = attempt(bob, entries, limit);
            if (returned) assertEq(bought[1], 333, string.concat("at a limit of ", vm.toString(limit)));
        }
    }

    function testGoodEntriesNeedLittleGasToSpare() public {
        for (uint256 i; i < 3; i++) {
            Entry memory light = entry(order(maker, 1), 10);
            Entry[] memory entries = i == 0 ? list(light) : list(demanding(0, 300_000, 0), light);
            if (i == 2) (entries[0], entries[1]) = (entries[1], entries[0]);
            uint256 snapshot = vm.snapshotState();
            uint256 used = gasOf(bob, address(book), abi.encodeCall(book.fill, (entries)));
            vm.revertToState(snapshot);
            (bool returned, uint256[] memory bought) = attempt(bob, entries, used + 100_000);
            require(returned, "fill reverts");
            for (uint256 j; j < entries.length; j++) assertEq(bought[j], entries[j].amount, "bought");
        }
    }

    function testAFillKeepsToItsBudget() public {
        goods = HookToken(address(new PlainToken(18)));
        cash = HookToken(address(new PlainToken(18)));
        fund(maker);
        fund(bob);
        fund(address(book));
        fills(entry(order(maker, 8), 1000), 1000, "to start the payees off");
        for (uint64 i = 1; i <= 40; i++) {
            vm.prank(maker);
            book.cancelRange(i << 56, (i << 56) + (uint64(1024) << i));
        }
        // Every share of the first slice is just under a whole unit, which leaves the most to round.
        Order memory o = order(maker, 8);
        (o.nonce, o.sellAmount, o.buyAmount) = ((20 << 56) - 1, 1e30, 3e30 + 1);
        for (uint256 i; i < 8; i++) o.fees[i].amount = uint120(2e30 - 1 - i);
        for (uint256 i; i < 3; i++) {
            Entry[] memory entries = list(entry(o, i == 0 ? 1e27 : 333e27 + 1));
            assertLe(gasOf(bob, address(book), abi.encodeCall(book.fill, (entries))), FILL_BUDGET, "gas");
        }
        assertEq(book.sold(o), 667e27 + 2, "sold");
    }

    // A good entry with eight new payees, whose wallet uses this much gas. The tokens need under 100,000 more.
    function demanding(uint32 onCheck, uint32 onSending, uint32 onReceived) private returns (Entry memory e) {
        Wallet wallet = newWallet();
        wallet.spend(onCheck, onSending, onReceived);
        cash.endow(address(book), 1, address(0));
        e = Entry(order(address(wallet), 8), new bytes(1000), 333);
        for (uint256 i; i < 8; i++) e.order.fees[i].payee = payee(e.order.nonce * 8 + i);
    }
}
