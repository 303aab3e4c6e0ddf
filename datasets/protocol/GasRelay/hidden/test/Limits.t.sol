// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/RelayBase.sol";

contract GasRelayLimits is RelayBase {
    function testTargetGetsItsGasAtTheLeastLimit() public {
        vm.etch(delegate, Code.NOTES_GAS);
        for (uint256 i; i < 5; i++) {
            vm.etch(target, i % 2 == 0 ? Code.delegatesTo(delegate) : Code.NOTES_GAS);
            Request memory r = i == 3 ? requestOf(wallet) : request();
            (r.gas, r.value) = (i == 1 ? 30_000 : 10_000_000 - i, i < 3 ? 1 : 0);
            if (i == 2) r.data = new bytes(20_000);
            bytes memory signature = sign(r);
            for (uint256 ample; ample < 2; ample++) {
                uint256 limit = ample == 1 ? AMPLE : leastGas(encode(r, signature));
                uint256 state = vm.snapshotState();
                require(run(alice, r, signature, limit).successes == 1, "the target is starved");
                assertNear(uint256(vm.load(target, 0)) + 2, r.gas, 0, 2300, "the target's gas");
                vm.revertToState(state);
            }
        }
    }

    function testAGasLimitThatServesOneTargetServesAll() public {
        vm.etch(delegate, Code.FICKLE);
        uint24[4] memory amounts = [100, 50_000, 1_000_000, 10_000_000];
        for (uint256 i; i < 4; i++) {
            vm.etch(target, i % 2 == 0 ? Code.delegatesTo(delegate) : Code.FICKLE);
            setBalance(alice, 0);
            Request memory r = request();
            (r.gas, r.value) = (amounts[i], i == 1 ? 0 : 1);
            vm.roll(200 + 2 * i);
            uint256 limit = leastGas(encode(r, sign(r)));
            vm.roll(201 + 2 * i);
            require(!simulate(encode(r, sign(r)), limit - 1).returned, "a failing target lowers the limit");
            Outcome memory o = run(alice, r, sign(r), limit);
            require(o.successes == 0, "the call succeeds");
            assertBand(o);
        }
    }

    function testABalanceThatServesOneTargetServesAll() public {
        vm.etch(delegate, Code.FICKLE);
        vm.etch(target, Code.delegatesTo(delegate));
        for (uint256 i; i < 4; i++) {
            Request memory r = request();
            (r.price, r.gas, r.value) = (1, i == 0 ? 100 : 400_000, i % 2 == 0 ? 1 : 1_000_000);
            if (i == 2) (r.gas, r.data) = (50_000, filled(30_000, type(uint256).max));
            if (i == 3) r.to = address(0xF2E5);
            bytes memory signature = sign(r);
            setBalance(alice, 0);
            vm.roll(200 + 2 * i);
            setBalance(signer, leastBalance(signer, encode(r, signature)));
            uint256 state = vm.snapshotState();
            accept(r, signature);
            vm.revertToState(state);
            vm.roll(201 + 2 * i);
            accept(r, signature);
        }
    }

    function testTheLeastBalancePaysForASlowWalletAndAFailingTarget() public {
        vm.etch(target, Code.FICKLE);
        Request memory r = requestOf(address(new SlowWallet()));
        (r.price, r.checkGas) = (1, 210_000);
        setBalance(r.signer, leastBalance(r.signer, encode(r, "")));
        vm.roll(101);
        acceptInBand(r, "");
    }

    function testASignerCannotWithdrawTheFee() public {
        Treasurer treasurer = new Treasurer();
        relay.deposit{value: 1 ether}(address(treasurer));
        Request memory r = requestOf(address(treasurer));
        (r.to, r.gas, r.value) = (address(treasurer), 300_000, 0);
        r.data = abi.encodeCall(treasurer.drain, (1 ether));
        Outcome memory o = send(encode(r, ""), AMPLE);
        assertBand(o);
        assertEq(relay.balanceOf(alice), o.charged * r.price, "the relayer's balance");
        assertEq(relay.balanceOf(r.signer) + r.signer.balance + o.charged * r.price, 1 ether, "the signer's ether");
        assertEq(address(relay).balance + r.signer.balance, 201 ether, "all ether");
    }

    function testStatedGasAndFundsAreEnough() public {
        for (uint256 i; i < 9; i++) {
            Request memory r = i % 2 == 0 ? request() : requestOf(wallet);
            (r.gas, r.value) = (i % 3 == 0 ? 0 : i % 3 == 1 ? 1_500_000 : 10_000_000, i < 4 ? 0 : 1 ether);
            if (i == 3) r.checkGas = 10_000_000;
            if (i == 4) r.data = new bytes(60_000);
            if (i == 6) r.data = filled(60_000, type(uint256).max);
            if (i == 8) r.to = address(0xF2E5);
            vm.etch(target, Code.STOPS);
            vm.etch(wallet, Code.approves());
            uint256 limit = provide(r);
            if (i != 3) vm.etch(target, Code.BURNS_ALL);
            Outcome memory o = run(alice, r, sign(r), limit);
            assertGe(o.charged, o.cost, "the charge");
        }
    }

    function testReturnDataCannotExhaustTheRelay() public {
        for (uint256 i; i < 3; i++) {
            Request memory r = requestOf(wallet);
            // Returning 640,000 bytes takes about 842,000 gas.
            if (i < 2) r.gas = 850_000;
            else r.checkGas = 850_000;
            vm.etch(target, Code.STOPS);
            vm.etch(wallet, Code.approves());
            uint256 limit = provide(r);
            vm.etch(i < 2 ? target : wallet, Code.answers(Code.YES, 640_000, i != 0));
            Outcome memory o = run(alice, r, sign(r), limit);
            require((o.successes == 1) == (i != 0), "wrong success");
            assertBand(o);
        }
    }

    function testStatedGasAndFundsAreEnoughForABatch() public {
        for (uint256 way; way < 3; way++) {
            Signed[] memory batch = new Signed[](way == 2 ? 6 : 32);
            address to = account(way, Code.FICKLE, way == 1);
            uint256 limit = 3000;
            uint256 funds;
            vm.roll(200);
            setBalance(wallet, 100 ether);
            for (uint256 i; i < batch.length; i++) {
                Request memory r = requestOf(wallet);
                (r.to, r.gas, r.checkGas) = (to, way == 0 ? 100 : 1_000_000, 30);
                if (way == 2) (r.value, r.data) = (i % 2, new bytes(10_000));
                batch[i] = signed(r);
                limit += allowance(r);
                funds += r.value + r.price * (simulate(encode(r, ""), AMPLE).charged + allowance(r) + 3000);
            }
            limit += simulate(encode(batch), AMPLE).charged + batch[0].request.gas / 63;
            setBalance(wallet, funds);
            require(simulate(encode(batch), limit).returned, "too little for idle targets");
            vm.roll(201);
            assertBand(send(encode(batch), limit));
        }
    }

    function testEveryTargetOfABatchGetsItsGasAtTheLeastLimit() public {
        for (uint256 way; way < 3; way++) {
            Signed[] memory batch = new Signed[](way == 0 ? 16 : 4);
            for (uint256 i; i < batch.length; i++) {
                Request memory r = requestOf(wallet);
                (r.to, r.gas) = (account(20 * way + i, Code.FICKLE, true), 1000);
                if (way == 1 && i < 3) (r.to, r.value) = (address(uint160(0xF2E5 + i)), 1);
                if (way == 2) r.data = new bytes(12_000);
                if (i == batch.length - 1) (r.to, r.gas) = (account(100 + way, Code.NOTES_GAS, true), 5_000_000);
                batch[i] = signed(r);
            }
            bytes memory data = encode(batch);
            setBalance(alice, 0);
            vm.roll(200);
            uint256 limit = leastGas(data);
            vm.roll(201);
            require(!simulate(data, limit - 1).returned, "failing targets lower the limit");
            assertBand(send(data, limit));
            uint256 given = uint256(vm.load(batch[batch.length - 1].request.to, 0)) + 2;
            assertNear(given, 5_000_000, 0, 2300, "the last target's gas");
        }
    }

    function testATargetCannotSpoilALaterRequest() public {
        Turncoat turncoat = new Turncoat();
        relay.deposit{value: 1 ether}(address(turncoat));
        Signed[] memory batch = new Signed[](2);
        batch[0].request = request();
        batch[1] = signed(requestOf(address(turncoat)));
        batch[1].request.value = 0.5 ether;
        Request memory r = batch[0].request;
        (r.to, r.gas, r.data) = (address(turncoat), 300_000, abi.encodeCall(turncoat.turn, (batch[1].request.nonce)));
        batch[0] = signed(r);
        Outcome memory o = send(encode(batch), AMPLE);
        assertBand(o);
        assertEq(o.successes, 3, "the successes");
        uint256 left = relay.balanceOf(address(turncoat)) + address(turncoat).balance;
        assertEq(left, 0.5 ether - o.charges[1] * 1 gwei, "the wallet's ether");
    }

    // Gives the signer just the balance that must be enough, and returns the gas limit that must be. The
    // charge stands in for C, which a receipt at the floor may understate.
    function provide(Request memory r) private returns (uint256) {
        setBalance(r.signer, 100 ether);
        Outcome memory idle = simulate(encode(r, sign(r)), AMPLE);
        require(idle.returned, "relay reverts");
        setBalance(r.signer, r.value + r.price * (idle.charged + allowance(r) + 3000));
        return idle.charged + allowance(r) + 3000 + (r.gas > r.checkGas ? r.gas : r.checkGas) / 63;
    }

    function allowance(Request memory r) private pure returns (uint256) {
        return r.gas + r.checkGas + (r.value == 0 ? 3000 : 31_000);
    }

    // The least balance of the signer at which alice's transaction returns.
    function leastBalance(address who, bytes memory data) private returns (uint256 high) {
        setBalance(who, 0);
        uint256 low;
        high = 1 << 22;
        while (high - low > 1) {
            uint256 middle = (low + high) / 2;
            uint256 state = vm.snapshotState();
            relay.deposit{value: middle}(who);
            if (send(data, AMPLE).returned) high = middle;
            else low = middle;
            vm.revertToState(state);
        }
    }
}
