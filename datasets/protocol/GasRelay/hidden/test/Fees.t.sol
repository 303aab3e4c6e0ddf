// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/RelayBase.sol";

contract GasRelayFees is RelayBase {
    // At the calldata's floor a receipt hides the refunds, so if execution comes near it the true cost may be more.
    uint256 constant HIDDEN_REFUNDS = 45_000;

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
        assertFee(run(signer, r, sign(r), AMPLE), r.price);
        r = request();
        r.value = 1 ether;
        assertFee(run(signer, r, sign(r), AMPLE), r.price);
        r = request();
        r.price = 0;
        setBalance(signer, 0);
        assertFee(run(bob, r, sign(r), AMPLE), 0);
    }

    function testFeeIsInBandWhenTheTargetTouchesBalances() public {
        Treasurer treasurer = new Treasurer();
        vm.deal(address(treasurer), 1000 ether);
        for (uint256 i; i < 4; i++) {
            address account = i < 2 ? alice : signer;
            setBalance(alice, i % 2);
            setBalance(signer, 50 ether);
            Request memory r = request();
            r.to = address(treasurer);
            r.data = abi.encodeCall(treasurer.topUp, (account, i == 3 ? 60 ether : 50 ether));
            Outcome memory o = send(encode(r, sign(r)), AMPLE);
            assertFee(o, r.price);
            require(o.success, "the deposit fails");
            uint256 sum = relay.balanceOf(alice) + relay.balanceOf(signer) + relay.balanceOf(wallet);
            assertEq(sum, address(relay).balance, "the sum of balances");
        }
        Request memory last = request();
        last.to = address(new Clearer());
        acceptInBand(last, sign(last));
    }

    function testFeeIsInBandForLongCalldata() public {
        uint256[4] memory words = [0, type(uint256).max, type(uint256).max / 65535 * 128, type(uint256).max / 255];
        for (uint256 i; i < 8; i++) {
            // The calldata sets the cost in the first four, and the execution in the rest.
            vm.etch(target, i < 4 ? Code.STOPS : Code.BURNS_ALL);
            Request memory r = request();
            (r.gas, r.data) = (2_000_000, filled(60_000 - i, words[i % 4]));
            Outcome memory o = accept(r, sign(r));
            assertNear(o.fee, r.price * o.cost, 0, r.price * (i == 0 ? BAND + HIDDEN_REFUNDS : BAND), "fee");
            if (i >= 4) continue;
            bytes memory data = encode(r, sign(r));
            assertLe(o.cost, transact(bob, carol, data, AMPLE).cost + 150_000 + 8 * data.length, "true cost");
        }
    }

    function testOverheadOfTheDearestShortRequest() public {
        Request memory r = requestOf(wallet);
        (r.to, r.value) = (address(0xF2E5), 1);
        bytes memory data = encode(r, "");
        uint256 plain = transact(bob, carol, data, AMPLE).cost;
        assertLe(acceptInBand(r, "").cost, plain + 150_000 + 8 * data.length, "true cost");
    }

    function testOtherEncodingsEarnNothingMore() public {
        vm.etch(target, Code.BURNS_ALL);
        Request memory r = requestOf(wallet);
        r.data = filled(1024, type(uint256).max);
        bytes memory plain = encode(r, r.data);
        bytes memory body = abi.encode(r);
        assembly {
            mstore(add(body, 32), sub(mload(body), 32))
            body := add(body, 32)
        }
        bytes memory junk = filled(4000, type(uint256).max);
        bytes memory tail = abi.encodePacked(uint256(1024), r.data);
        bytes4 selector = IGasRelay.relay.selector;
        bytes[4] memory odd = [
            bytes.concat(plain, junk),
            bytes.concat(plain, new bytes(4000)),
            abi.encodePacked(selector, uint256(4064), 4064 + body.length, junk, body, tail),
            // The signature is read from the request's data, which makes the transaction cheaper.
            abi.encodePacked(selector, uint256(64), uint256(64 + 320), body)
        ];
        uint256 direct = simulate(plain, AMPLE).cost;
        for (uint256 i; i < odd.length; i++) {
            Outcome memory o = simulate(odd[i], AMPLE);
            assertLe(o.fee, r.price * (direct + BAND), "fee, against a direct transaction");
            assertLe(o.fee, r.price * (o.cost + BAND), "fee, against the true cost");
        }
    }

    function testBatchesEarnNoMoreThanTheyCost() public {
        address batcher = address(new Batcher());
        vm.etch(mallory, Code.delegatesTo(batcher));
        for (uint256 way; way < 2; way++) {
            bytes[] memory calls = new bytes[](8);
            for (uint256 i; i < calls.length; i++) {
                Request memory r = request();
                calls[i] = encode(r, sign(r));
            }
            uint256 was = relay.balanceOf(signer);
            bytes memory data = abi.encodeCall(Batcher.run, (address(relay), calls));
            Outcome memory o =
                way == 0 ? transact(bob, batcher, data, AMPLE) : transact(mallory, mallory, data, AMPLE);
            require(o.returned, "the batch reverts");
            assertLe(was - relay.balanceOf(signer), 1 gwei * (o.cost + 8 * BAND), "the fees of a batch");
        }
    }

    function testSeededRequestsStayInBand() public {
        reseed(7623);
        bytes[4] memory codes = [Code.STOPS, Code.REVERTS, Code.BURNS_ALL, Code.answers(0, 20_000, false)];
        address[4] memory relayers = [alice, bob, carol, signer];
        for (uint256 i; i < 60; i++) {
            vm.etch(target, codes[between(0, 3)]);
            Request memory r = between(0, 1) == 0 ? request() : requestOf(wallet);
            (r.gas, r.price) = (anyScale(0, 3_000_000), anyScale(1, 1000 gwei));
            r.nonce = anyScale(0, 1 << 200) << 8 | i;
            if (between(0, 1) == 0) r.value = anyScale(1, 1 ether);
            if (between(0, 4) == 0) r.to = address(uint160(between(1 << 32, type(uint160).max)));
            uint256 word = between(0, type(uint256).max) >> 8 * between(0, 32);
            r.data = filled(i % 2 == 0 ? between(0, 9000) : anyScale(0, 9000), word);
            bytes memory signature = r.signer == wallet ? filled(between(0, 1024), ~word) : sign(r);
            address relayer = relayers[between(0, 3)];
            if (relayer != signer && between(0, 2) == 0) setBalance(relayer, 0);

            Outcome memory o = run(relayer, r, signature, AMPLE);
            bool atFloor = o.cost == transact(bob, admin, encode(r, signature), AMPLE).cost;
            assertNear(o.fee, r.price * o.cost, 0, r.price * (atFloor ? BAND + HIDDEN_REFUNDS : BAND), "fee");
        }
    }
}
