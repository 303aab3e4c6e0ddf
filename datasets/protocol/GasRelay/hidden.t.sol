// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/RelayBase.sol";
import "./Fees.t.sol";
import "./Limits.t.sol";
import "./Shares.t.sol";

contract GasRelayBasics is RelayBase {
    uint256 constant ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141;

    function testWithdrawsNoMoreThanTheBalance() public {
        Actor actor = new Actor();
        relay.deposit{value: 2 ether}(address(actor));
        relay.deposit{value: 1 ether}(address(actor));
        require(!actor.act(address(relay), abi.encodeCall(relay.withdraw, (3 ether + 1))), "overdraws");
        actor.plan(address(relay), 0, abi.encodeCall(relay.withdraw, (2 ether)));
        require(actor.act(address(relay), abi.encodeCall(relay.withdraw, (2 ether))), "cannot withdraw");
        assertEq(address(actor).balance, 2 ether, "ether after reentry");
        require(actor.act(address(relay), abi.encodeCall(relay.withdraw, (1 ether))), "cannot withdraw the rest");
        assertEq(relay.balanceOf(address(actor)), 0, "balance");

        relay.deposit{value: 1}(address(actor));
        actor.failAfterwards();
        require(!actor.act(address(relay), abi.encodeCall(relay.withdraw, (1))), "ignores a refusal");
        assertEq(address(relay).balance, 200 ether + 1, "the relay's ether");
    }

    function testForwardsDataValueAndSigner() public {
        Recorder recorder = new Recorder();
        uint16[6] memory sizes = [0, 1, 12, 32, 33, 1000];
        for (uint256 i; i < sizes.length; i++) {
            Request memory r = i % 2 == 0 ? request() : requestOf(wallet);
            (r.to, r.value, r.data) = (address(recorder), i, filled(sizes[i], between(0, type(uint256).max)));
            require(accept(r, sign(r)).successes == 1, "the call fails");
            bytes32 wanted = keccak256(abi.encode(relay, i, abi.encodePacked(r.data, r.signer)));
            require(recorder.seen() == wanted, "the target sees another call");
        }
    }

    function testReportsTheOutcomeAndKeepsTheValueOfAFailedCall() public {
        bytes[4] memory codes = [Code.STOPS, Code.REVERTS, Code.BURNS_ALL, bytes("")];
        for (uint256 i; i < 4; i++) {
            vm.etch(target, codes[i]);
            Request memory r = request();
            r.value = 1 ether;
            uint256 state = vm.snapshotState();
            Outcome memory o = accept(r, sign(r));
            require((o.successes == 1) == (i == 0 || i == 3), "wrong success");
            vm.revertToState(state);
            bytes memory data = encode(r, sign(r));
            vm.expectEmit(address(relay));
            emit IGasRelay.Relayed(signer, r.nonce, alice, o.successes == 1, o.charged * r.price);
            send(data, AMPLE);
            refuse(r, sign(r), "a replay");
        }
        assertEq(target.balance, 2 ether, "the target's ether");
    }

    function testNoncesAreUnorderedAndCanBeCancelled() public {
        uint256[7] memory list = [type(uint256).max, 256, 0, 255, 1, 1 << 128, 1 << 255];
        for (uint256 i; i < list.length; i++) {
            Request memory r = request();
            r.nonce = list[i];
            require(!relay.used(signer, r.nonce), "a fresh nonce is used");
            if (i % 2 == 0) accept(r, sign(r));
            for (uint256 j; j <= i % 3; j++) {
                vm.prank(signer);
                relay.cancel(r.nonce);
            }
            require(relay.used(signer, r.nonce), "not cancelled");
            r.data = "other";
            refuse(r, sign(r), "a used nonce");
            (r.signer, r.checkGas) = (wallet, 30_000);
            accept(r, "");
            refuse(r, "x", "a replay under another signature");
        }
        for (uint256 i; i < list.length; i++) require(relay.used(signer, list[i]), "a nonce is fresh again");
    }

    function testChecksDeadlineRelayerTargetAndFunds() public {
        Request memory r = request();
        r.deadline = 999_999;
        refuse(r, sign(r), "an expired request");
        r.deadline = 0;
        refuse(r, sign(r), "a deadline of zero");
        r.deadline = 1_000_000;
        accept(r, sign(r));

        r = request();
        r.relayer = bob;
        refuse(r, sign(r), "a lower relayer");
        r.relayer = address(1);
        refuse(r, sign(r), "a higher relayer");
        r.relayer = alice;
        accept(r, sign(r));

        r = request();
        (r.to, r.data) = (address(relay), abi.encodeCall(relay.cancel, (1)));
        refuse(r, sign(r), "the relay as a target");

        setBalance(signer, 100 ether);
        r = request();
        r.value = 100 ether;
        refuse(r, sign(r), "a value that leaves no fee");
        (r.value, r.price) = (100 ether + 1, 0);
        refuse(r, sign(r), "a value above the balance");
        r.value = 100 ether;
        require(accept(r, sign(r)).successes == 1, "cannot send the whole balance");
    }

    function testSignatureBindsEveryFieldTheChainAndTheRelay() public {
        Request memory r = request();
        r.data = "a";
        bytes memory signature = sign(r);
        relay.deposit{value: 1 ether}(bob);
        for (uint256 i; i < 10; i++) {
            Request memory other = abi.decode(abi.encode(r), (Request));
            if (i == 0) other.signer = bob;
            else if (i == 1) other.relayer = alice;
            else if (i == 9) other.data = "b";
            else assembly { mstore(add(other, mul(i, 32)), add(mload(add(other, mul(i, 32))), 1)) }
            refuse(other, signature, "a changed field");
        }
        IGasRelay first = relay;
        relay = IGasRelay(deploy("GasRelay", ""));
        relay.deposit{value: 1 ether}(signer);
        refuse(r, signature, "a signature for another relay");
        relay = first;
        vm.chainId(777);
        refuse(r, signature, "a signature for another chain");
        accept(r, sign(r));
    }

    function testRefusesMalformedAndForgedSignatures() public {
        Request memory r = requestOf(signer);
        for (uint256 key = 1; key < 6; key++) refuse(r, sign(r, key), "another key");
        (uint8 v, bytes32 x, bytes32 s) = vm.sign(KEY, digestOf(r));
        refuse(r, abi.encodePacked(x, ORDER - uint256(s), 55 - v), "a high s");
        refuse(r, abi.encodePacked(x, s, v - 27), "a v of 0 or 1");
        refuse(r, abi.encodePacked(x, s, v, hex"00"), "66 bytes");
        refuse(r, abi.encodePacked(x, uint256(s) | uint256(v - 27) << 255), "64 bytes");
        refuse(r, "", "no signature");
        accept(r, sign(r));
        // The identity precompile echoes the selector, and the zero address is what a failed recovery gives.
        for (uint160 account; account < 5; account += 2) {
            r = requestOf(address(account));
            relay.deposit{value: 1 ether}(r.signer);
            refuse(r, new bytes(65), "an account without key or code");
            refuse(r, abi.encodePacked(uint256(0), uint256(1), uint8(27)), "a failed recovery");
        }
    }

    function testAsksTheWalletAboutDigestAndSignature() public {
        ExactWallet exact = new ExactWallet();
        relay.deposit{value: 1 ether}(address(exact));
        uint16[6] memory sizes = [0, 1, 64, 65, 1024, 1025];
        for (uint256 i; i < sizes.length; i++) {
            Request memory r = requestOf(address(exact));
            bytes memory signature = filled(sizes[i], type(uint256).max - i);
            refuse(r, signature, "what the wallet has not approved");
            exact.approve(digestOf(r), signature);
            if (sizes[i] > 1024) refuse(r, signature, "1,025 bytes");
            else accept(r, signature);
        }
    }

    function testTakesOnlyAProperAnswerWithinCheckGas() public {
        Request memory r = requestOf(wallet);
        r.checkGas = 77_777;
        bytes[10] memory wrong = [
            Code.STOPS,
            Code.BURNS_ALL,
            Code.answers(Code.YES, 32, false),
            Code.answers(Code.YES, 4, true),
            Code.answers(Code.YES, 31, true),
            Code.answers(Code.YES | bytes32(uint256(1)), 32, true),
            Code.answers(0, 32, true),
            bytes.concat(hex"60015f55", Code.approves()), // writes to storage
            Code.approvesWith(77_776),
            Code.approvesWith(77_778)
        ];
        for (uint256 i; i < wrong.length; i++) {
            vm.etch(wallet, wrong[i]);
            refuse(r, "", string.concat("wrong answer ", vm.toString(i)));
        }
        vm.etch(wallet, Code.approvesWith(77_777));
        accept(r, "");
        vm.etch(wallet, Code.answers(Code.YES, 33, true));
        accept(requestOf(wallet), "");
        r = requestOf(wallet);
        r.checkGas = 0;
        refuse(r, "", "an answer that had no gas");
    }

    function testJudgesSignaturesAsTheTransactionBegins() public {
        address wary = address(new WaryWallet());
        relay.deposit{value: 1 ether}(wary);
        Signed[] memory batch = new Signed[](2);
        for (uint256 i; i < 2; i++) {
            batch[i] = signed(requestOf(wary));
            batch[i].request.nonce = i;
        }
        require(send(encode(batch), AMPLE).returned, "refuses a signature that was valid");
        refuse(requestOf(wary), "", "what the wallet no longer approves");
    }

    function testADelegatedSignerHasBothKeyAndWallet() public {
        vm.etch(signer, Code.delegatesTo(delegate));
        vm.etch(delegate, Code.REVERTS);
        Request memory r = requestOf(signer);
        refuse(r, sign(r, 1), "another key");
        accept(r, sign(r));
        vm.etch(delegate, Code.approves());
        r = requestOf(signer);
        accept(r, sign(r, 1));
    }

    function testAccountsWorkDuringACall() public {
        for (uint256 fails; fails < 2; fails++) {
            Actor actor = new Actor();
            vm.deal(address(actor), 3 ether);
            relay.deposit{value: 5 ether}(address(actor));
            actor.plan(address(relay), 1 ether, abi.encodeCall(relay.deposit, (signer)));
            actor.plan(address(relay), 2 ether, abi.encodeCall(relay.deposit, (alice)));
            actor.plan(address(relay), 0, abi.encodeCall(relay.cancel, (9)));
            actor.plan(address(relay), 0, abi.encodeCall(relay.withdraw, (5 ether)));
            if (fails == 1) actor.failAfterwards();
            setBalance(signer, 10 ether);
            setBalance(alice, 0);
            Request memory r = request();
            (r.to, r.gas, r.value) = (address(actor), 600_000, 4 ether);
            Outcome memory o = send(encode(r, sign(r)), AMPLE);
            (bool success, uint256 fee) = (fails == 0, o.charged * r.price);
            require(o.returned && o.successes == 1 - fails, "wrong outcome");
            require(relay.used(address(actor), 9) == success, "wrong nonce");
            assertEq(relay.balanceOf(signer), (success ? 7 ether : 10 ether) - fee, "the signer's balance");
            assertEq(relay.balanceOf(alice), (success ? 2 ether : 0) + fee, "the relayer's balance");
            assertEq(relay.balanceOf(address(actor)), success ? 0 : 5 ether, "the target's balance");
            assertEq(address(relay).balance, success ? 109 ether : 115 ether, "the relay's ether");
        }
    }
}
