// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/RelayBase.sol";

contract GasRelayFees is RelayBase {
    function testFeeIsInBandWhateverTheBalancesWere() public {
        Request memory r;
        // A new relayer, the same one again, and one that has withdrawn everything.
        for (uint256 i; i < 6; i++) {
            if (i % 3 == 2) setBalance(alice, 0);
            r = i < 3 ? request() : requestOf(wallet);
            r.price = i == 4 ? 1 << 64 : 1 + i * 1 gwei;
            if (i == 4) setBalance(wallet, 1 << 120);
            acceptInBand(r, sign(r));
        }
        r = request();
        assertBand(run(signer, r, sign(r), AMPLE));
        r = request();
        r.value = 1 ether;
        assertBand(run(signer, r, sign(r), AMPLE));
        r = request();
        r.price = 0;
        setBalance(signer, 0);
        assertBand(run(bob, r, sign(r), AMPLE));
    }

    function testFeeIsInBandWhenTheTargetTouchesBalances() public {
        Treasurer treasurer = new Treasurer();
        vm.deal(address(treasurer), 1000 ether);
        for (uint256 i; i < 4; i++) {
            address who = i < 2 ? alice : signer;
            setBalance(alice, i % 2);
            setBalance(signer, 50 ether);
            Request memory r = request();
            r.to = address(treasurer);
            r.data = abi.encodeCall(treasurer.topUp, (who, i == 3 ? 60 ether : 50 ether));
            Outcome memory o = send(encode(r, sign(r)), AMPLE);
            assertBand(o);
            require(o.successes == 1, "the deposit fails");
            uint256 sum = relay.balanceOf(alice) + relay.balanceOf(signer) + relay.balanceOf(wallet);
            assertEq(sum, address(relay).balance, "the sum of balances");
        }
        Request memory last = request();
        last.to = address(new Clearer());
        acceptInBand(last, sign(last));
    }

    function testFeeIsInBandForLongCalldata() public {
        uint256[4] memory words = [0, type(uint256).max, type(uint256).max / 65535 * 128, type(uint256).max / 255];
        for (uint256 i; i < 4; i++) {
            Request memory r = request();
            (r.gas, r.data) = (2_000_000, filled(60_000 - i, words[i]));
            bytes memory data = encode(r, sign(r));
            uint256 cost = inBand(data, hiddenRefund(data)).cost;
            assertLe(cost, transact(bob, carol, data, AMPLE).cost + 170_000 + 10 * data.length, "true cost");
        }
    }

    function testFeeIsInBandForEveryCount() public {
        uint8[7] memory counts = [1, 2, 3, 7, 16, 31, 32];
        for (uint256 k; k < counts.length; k++) {
            Signed[] memory batch = new Signed[](counts[k]);
            for (uint256 i; i < batch.length; i++) batch[i] = signed(i % 3 == 0 ? request() : requestOf(wallet));
            vm.etch(target, k % 2 == 0 ? Code.STOPS : Code.REVERTS);
            Outcome memory o = send(encode(batch), AMPLE);
            assertBand(o);
            assertEq(o.successes, k % 2 == 0 ? (1 << batch.length) - 1 : 0, "the successes");
        }
    }

    function testOverheadOfTheDearestShortRequest() public {
        Request memory r = requestOf(account(0, Code.approves(), true));
        (r.to, r.value) = (address(0xF2E5), 1);
        bytes memory data = encode(r, "");
        uint256 plain = transact(bob, carol, data, AMPLE).cost;
        assertLe(acceptInBand(r, "").cost, plain + 170_000 + 10 * data.length, "true cost");
    }

    function testBudgetOfAFullBatch() public {
        reseed(32);
        (address from, address to) = (account(0, Code.approves(), true), account(1, Code.STOPS, true));
        setBalance(alice, 1);
        Signed[] memory batch = new Signed[](32);
        for (uint256 i; i < 32; i++) {
            batch[i] = signed(requestOf(from));
            (batch[i].request.to, batch[i].request.nonce) = (to, between(0, type(uint256).max));
        }
        Outcome memory o = send(encode(batch), AMPLE);
        assertBand(o);
        assertLe(o.cost, 1_790_000, "true cost");
        for (uint256 i; i < 32; i++) {
            Request memory r = batch[i].request;
            (r.signer, r.to) = (account(2 + i, Code.approves(), true), account(40 + i, Code.STOPS, true));
            r.nonce = ~r.nonce;
        }
        Outcome memory apart = send(encode(batch), AMPLE);
        assertBand(apart);
        assertGe(apart.cost, o.cost + 400_000, "true cost with an account each");
    }

    function testRefusesOtherEncodings() public {
        Signed[] memory batch = new Signed[](2);
        for (uint256 i; i < 2; i++) {
            Request memory r = requestOf(wallet);
            r.data = "a";
            batch[i] = Signed(r, "a");
        }
        bytes memory plain = encode(batch);
        require(simulate(plain, AMPLE).returned, "relay reverts");
        require(!send(bytes.concat(plain, hex"00"), AMPLE).returned, "accepts a trailing byte");
        require(!send(bytes.concat(plain, new bytes(32)), AMPLE).returned, "accepts a trailing word");
        // Each request has 512 bytes, and they start at 132. These spoil paddings and the tops of addresses.
        uint16[8] memory places = [uint16(579), 643, 1091, 1155, 196, 228, 260, 772];
        for (uint256 i; i < places.length; i++) {
            bytes memory data = bytes.concat(plain);
            data[places[i]] = 0x01;
            require(!send(data, AMPLE).returned, "accepts a dirty byte");
        }
        // The requests swap places, and a signature is read from the request's data.
        require(!send(patched(patched(plain, 68, 576), 100, 64), AMPLE).returned, "accepts swapped offsets");
        require(!send(patched(plain, 676, 384), AMPLE).returned, "accepts an overlap");
        bytes memory moved = patched(bytes.concat(IGasRelay.relay.selector, abi.encode(64), abi.encode(batch)), 36, 0);
        require(!send(moved, AMPLE).returned, "accepts a gap");
        // The array's length and offset are read from the signature, and point back at the request.
        plain = encode(requestOf(wallet), abi.encode(1, -480));
        require(simulate(plain, AMPLE).returned, "relay reverts");
        require(!send(patched(plain, 4, 544), AMPLE).returned, "accepts an array inside its request");
    }

    function testRefusesCallersWithCode() public {
        address middleman = address(new Middleman());
        vm.etch(mallory, Code.delegatesTo(middleman));
        bytes memory data = abi.encodeCall(Middleman.run, (address(relay), encode(only(signed(request())))));
        require(!transact(bob, middleman, data, AMPLE).returned, "accepts a contract");
        require(!transact(mallory, mallory, data, AMPLE).returned, "accepts a delegated origin");
        data = abi.encodeCall(Middleman.runUnborn, (address(relay), encode(only(signed(request())))));
        require(!transact(bob, middleman, data, AMPLE).returned, "accepts a constructor");
    }

    function testRefusesABatchWithOneBadRequest() public {
        require(!send(encode(new Signed[](0)), AMPLE).returned, "accepts no requests");
        Signed[] memory batch = new Signed[](33);
        for (uint256 i; i < 33; i++) batch[i] = signed(requestOf(wallet));
        require(!send(encode(batch), AMPLE).returned, "accepts 33 requests");
        for (uint256 way; way < 5; way++) {
            batch = new Signed[](3);
            for (uint256 i; i < 3; i++) batch[i] = signed(requestOf(wallet));
            Request memory r = batch[2].request;
            batch[0].request.value = 60 ether;
            if (way == 0) r.nonce = batch[0].request.nonce;
            if (way == 1) r.value = 60 ether;
            if (way == 2) r.deadline = 1;
            if (way == 3) r.signer = signer;
            require(send(encode(batch), AMPLE).returned == (way == 4), "wrong verdict");
        }
    }

    function testRunsABatchInOrderAndPaysEachPrice() public {
        Witness witness = new Witness();
        setBalance(alice, 7);
        Signed[] memory batch = new Signed[](5);
        bytes32 trail;
        for (uint256 i; i < 5; i++) {
            Request memory r = i % 2 == 0 ? request() : requestOf(wallet);
            (r.to, r.value, r.price) = (i == 3 ? target : address(witness), 10 + i, 3 ** i);
            r.data = filled(70 - 17 * i, type(uint256).max - i);
            if (i != 3) trail = keccak256(abi.encodePacked(trail, r.value, r.data, r.signer));
            batch[i] = signed(r);
        }
        vm.etch(target, Code.REVERTS);
        bytes memory data = encode(batch);
        uint256[] memory c = simulate(data, AMPLE).charges;
        for (uint256 i; i < 5; i++) {
            vm.expectEmit(address(relay));
            emit IGasRelay.Relayed(batch[i].request.signer, batch[i].request.nonce, alice, i != 3, c[i] * 3 ** i);
        }
        Outcome memory o = send(data, AMPLE);
        assertBand(o);
        assertEq(o.successes, 23, "the successes");
        require(witness.trail() == trail, "the target sees other calls");
        (uint256 first, uint256 second) = (c[0] + 9 * c[2] + 81 * c[4], 3 * c[1] + 27 * c[3]);
        assertNear(witness.shown(), 7, 0, first + second, "the relayer's balance during a call");
        assertEq(relay.balanceOf(signer), 100 ether - 36 - first, "the signer's balance");
        assertEq(relay.balanceOf(wallet), 100 ether - 11 - second, "the wallet's balance");
        assertEq(relay.balanceOf(alice), 7 + first + second, "the relayer's balance");
    }

    function patched(bytes memory data, uint256 place, uint256 word) private pure returns (bytes memory copy) {
        copy = bytes.concat(data);
        assembly { mstore(add(add(copy, 32), place), word) }
    }
}
