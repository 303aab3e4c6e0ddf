// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/RelayBase.sol";

contract GasRelayShares is RelayBase {
    uint256 constant FULL = type(uint256).max;

    function testCalldataAndExecutionArePaidByThoseWhoNeedThem() public {
        // The floor binds in the first two batches and not in the others.
        uint24[4] memory amounts = [20_000, 250_000, 500_000, 2_000_000];
        for (uint256 k; k < 4; k++) {
            Signed[] memory batch = new Signed[](4);
            address burner = account(k, Code.BURNS_ALL, false);
            batch[0] = item(wallet, target, 0, filled(30_000, FULL));
            batch[1] = item(signer, burner, amounts[k], "");
            batch[2] = item(wallet, burner, amounts[k] / 2, filled(9000, FULL));
            batch[3] = item(signer, target, 0, "");
            Outcome memory o = charge(batch);
            for (uint256 part = 1; part < 15; part++) checkPart(batch, o, part);
            checkOrder(batch, o, 3, 3);
        }
    }

    function testChargesAreRightAroundTheFloor() public {
        Signed[] memory batch = new Signed[](16);
        for (uint256 i; i < 16; i++) batch[i] = item(wallet, admin, 0, filled(i < 8 ? 7000 : 0, FULL));
        batch[15] = item(wallet, target, 3_000_000, "");
        bytes memory data = encode(batch);
        uint256 hidden = hiddenRefund(data);
        vm.etch(target, Code.burns(2_000_000));
        uint256 above = simulate(data, AMPLE).cost - transact(bob, carol, data, AMPLE).cost;
        // A design that is too dear for this batch to reach the floor has nothing to get wrong here.
        if (above > 1_990_000) return;
        for (uint256 step; step < 17; step++) {
            vm.etch(target, Code.burns(uint32(2_000_000 - above - 4000 + 500 * step)));
            Outcome memory o = inBand(data, hidden);
            if (step % 4 != 0) continue;
            checkPart(batch, o, 0x00ff);
            checkPart(batch, o, 0xff00);
            checkPart(batch, o, 0x7fff);
        }
    }

    function testALongRequestPaysForItsOwnMemory() public {
        Signed[] memory batch = new Signed[](32);
        for (uint256 i; i < 32; i++) batch[i] = item(wallet, target, 0, new bytes(i == 0 ? 48_000 : 0));
        Outcome memory o = charge(batch);
        checkPart(batch, o, 1);
        checkPart(batch, o, 0xfffffffe);
        checkPart(batch, o, 0x00fffffe);
        checkOrder(batch, o, 31, 31);
    }

    function testLongRequestsShareTheirMemory() public {
        for (uint256 way; way < 2; way++) {
            Signed[] memory batch = new Signed[](3);
            for (uint256 i; i < 3; i++) batch[i] = item(wallet, target, 50_000, new bytes(20_000 - way * i * 4000));
            vm.etch(target, Code.BURNS_ALL);
            Outcome memory o = charge(batch);
            for (uint256 part = 1; part < 7; part++) checkPart(batch, o, part);
            checkOrder(batch, o, 2, 2);
        }
    }

    function testOrderDoesNotMatterForLongRequestsAmongShortOnes() public {
        Signed[] memory batch = new Signed[](32);
        for (uint256 i; i < 32; i++) batch[i] = item(wallet, target, 0, new bytes(i < 2 ? 24_000 : 0));
        checkOrder(batch, charge(batch), 31, 31);
    }

    function testAFullBatchCostsNoPartMore() public {
        Signed[] memory batch = new Signed[](32);
        for (uint256 i; i < 32; i++) {
            batch[i] = item(account(i, Code.approves(), true), account(32 + i, Code.STOPS, true), 0, new bytes(1200));
        }
        setBalance(alice, 1);
        Outcome memory o = charge(batch);
        uint32[4] memory parts = [0x0000ffff, 0xffff0000, 0xffffff00, 0xfffffffe];
        for (uint256 i; i < 4; i++) checkPart(batch, o, parts[i]);
        checkOrder(batch, o, 31, 31);
    }

    function testThoseWhoShareAccountsDoNotPayForOthers() public {
        Signed[] memory batch = new Signed[](24);
        for (uint256 i; i < 24; i++) {
            batch[i] = i % 2 == 0
                ? item(signer, target, 0, "")
                : item(account(i, Code.approves(), true), account(32 + i, Code.STOPS, true), 0, "");
        }
        Outcome memory o = charge(batch);
        checkPart(batch, o, 0x555555);
        checkPart(batch, o, 0xaaaaaa);
        checkOrder(batch, o, 23, 23);
        checkOrder(batch, o, 5, 7);
    }

    function testOrderDoesNotMatterWhenRolesOverlap() public {
        address first = account(0, Code.approves(), true);
        address behind = address(uint160(first) + 1);
        vm.etch(target, Code.delegatesTo(behind));
        vm.etch(signer, Code.delegatesTo(behind));
        address[2][6] memory pairs =
            [[first, bob], [wallet, first], [signer, behind], [signer, target], [first, wallet], [wallet, signer]];
        for (uint256 i; i < 6; i++) {
            for (uint256 j; j < i; j++) {
                Signed[] memory batch = new Signed[](2);
                batch[0] = item(pairs[i][0], pairs[i][1], 1000, "");
                batch[1] = item(pairs[j][0], pairs[j][1], 1000, "");
                checkOrder(batch, charge(batch), 1, 1);
            }
        }
    }

    function testOrderDoesNotMatterForNearNoncesOrFreeRequests() public {
        Signed[] memory batch = new Signed[](5);
        address penniless = account(0, Code.approves(), false);
        setBalance(penniless, 0);
        for (uint256 i; i < 5; i++) {
            batch[i] = item(i < 2 ? penniless : wallet, target, 0, "");
            if (i < 3) batch[i].request.price = 0;
            if (i == 4) batch[i].request.value = 1;
        }
        Outcome memory o = charge(batch);
        checkOrder(batch, o, 4, 4);
        checkPart(batch, o, 28);
    }

    function testPaymentsToEmptyAccounts() public {
        Signed[] memory batch = new Signed[](5);
        for (uint256 i; i < 5; i++) {
            batch[i] = item(wallet, i == 3 ? address(0xF2E6) : address(0xF2E5), 0, "");
            batch[i].request.value = i == 1 ? 0 : 1;
        }
        Outcome memory o = charge(batch);
        checkOrder(batch, o, 4, 4);
        checkOrder(batch, o, 1, 3);
        uint8[4] memory parts = [2, 8, 21, 23];
        for (uint256 i; i < 4; i++) checkPart(batch, o, parts[i]);

        // The first target pays the account before the relay does.
        Actor actor = new Actor();
        actor.plan(address(0xF2E5), 1, "");
        (batch[0].request.to, batch[0].request.gas) = (address(actor), 300_000);
        o = charge(batch);
        assertEq(o.successes, 31, "the successes");
        checkPart(batch, o, 30);
    }

    function testSeededBatches() public {
        reseed(7623);
        address[4] memory signers = [signer, wallet, account(0, Code.approves(), true), signer];
        address[4] memory targets =
            [account(1, Code.BURNS_ALL, true), account(2, Code.REVERTS, false), signers[2], account(3, "", false)];
        vm.deal(targets[3], 1);
        for (uint256 k; k < 12; k++) {
            Signed[] memory batch = new Signed[](between(2, 9));
            for (uint256 i; i < batch.length; i++) {
                Request memory r = requestOf(signers[between(0, 3)]);
                (r.to, r.gas) = (targets[between(0, 3)], anyScale(100, 600_000));
                (r.value, r.price) = (between(0, 1) * 1 gwei, anyScale(1, 1000 gwei));
                r.data = filled(between(0, 1) * between(0, 6000), between(0, FULL) >> 8 * between(0, 32));
                batch[i] = signed(r);
                if (r.signer != signer) batch[i].signature = filled(anyScale(0, 1024), FULL);
            }
            setBalance(alice, k % 2);
            Outcome memory o = charge(batch);
            for (uint256 j; j < 3; j++) checkPart(batch, o, between(1, (1 << batch.length) - 2));
            checkOrder(batch, o, batch.length - 1, between(0, 8));
        }
    }

    function item(address from, address to, uint256 amount, bytes memory data) private returns (Signed memory) {
        Request memory r = requestOf(from);
        (r.to, r.gas, r.data) = (to, amount, data);
        return signed(r);
    }

    function charge(Signed[] memory batch) private returns (Outcome memory o) {
        o = simulate(encode(batch), AMPLE);
        require(o.returned, "relay reverts");
        assertGe(o.charged, o.cost, "the charges");
        if (!nearFloor(batch, o)) assertBand(o);
    }

    // Also true anywhere below the floor, as a receipt does not tell how far below.
    function nearFloor(Signed[] memory batch, Outcome memory o) private returns (bool) {
        return o.cost <= transact(bob, carol, encode(batch), AMPLE).cost + 6000;
    }

    // The part holds the requests whose bits are set.
    function checkPart(Signed[] memory batch, Outcome memory o, uint256 bits) private {
        Signed[] memory part = new Signed[](batch.length);
        uint256 count;
        uint256 paid;
        for (uint256 i; i < batch.length; i++) {
            if (bits >> i & 1 == 0) continue;
            part[count++] = batch[i];
            paid += o.charges[i];
        }
        assembly { mstore(part, count) }
        Outcome memory alone = simulate(encode(part), AMPLE);
        require(alone.returned, "relay reverts");
        assertLe(paid, alone.charged + 1000, string.concat("the charges of part ", vm.toString(bits)));
    }

    // Request i moves to place i * step + shift.
    function checkOrder(Signed[] memory batch, Outcome memory o, uint256 step, uint256 shift) private {
        uint256 count = batch.length;
        Signed[] memory other = new Signed[](count);
        for (uint256 i; i < count; i++) other[(i * step + shift) % count] = batch[i];
        Outcome memory moved = simulate(encode(other), AMPLE);
        require(moved.returned, "relay reverts");
        for (uint256 i; i < count; i++) {
            uint256 found = moved.charges[(i * step + shift) % count];
            if (found <= o.charges[i] + 1000 && o.charges[i] <= found + 1000) continue;
            if (atTheTurn(batch)) return;
            assertNear(found, o.charges[i], 1000, 1000, "a charge in another order");
        }
    }

    // Whether the cost before the floor may be close to the floor. A last request that burns much gas lays it bare.
    function atTheTurn(Signed[] memory batch) private returns (bool) {
        uint256 floor = transact(bob, carol, encode(batch), AMPLE).cost;
        if (simulate(encode(batch), AMPLE).cost > floor + 6000) return false;
        if (batch.length == 32) return true;
        Signed[] memory longer = new Signed[](batch.length + 1);
        for (uint256 i; i < batch.length; i++) longer[i] = batch[i];
        longer[batch.length] = item(wallet, account(99, Code.BURNS_ALL, false), 5_000_000, "");
        // The burner's own overhead is left in, which errs on the side of waiving the check.
        return simulate(encode(longer), AMPLE).cost - 5_000_000 + 6000 >= floor;
    }
}
