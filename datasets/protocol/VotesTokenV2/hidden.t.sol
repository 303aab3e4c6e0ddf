// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Harness.sol";
import "./Votes.t.sol";
import "./Gas.t.sol";
import "./Long.t.sol";

contract CarryOverTest is Harness {
    uint256 constant KEY = 0xC0FFEE;
    address immutable signer = vm.addr(KEY);

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    function signed(address owner, uint256 value, uint256 nonce, uint256 deadline) private view returns (bytes memory) {
        bytes32 kind = keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
        bytes32 hash = keccak256(abi.encode(kind, owner, bob, value, nonce, deadline));
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(KEY, keccak256(abi.encodePacked("\x19\x01", domain(), hash)));
        return abi.encodeCall(TokenV1.permit, (owner, bob, value, deadline, v, r, s));
    }

    function domain() private view returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        return keccak256(abi.encode(kind, keccak256("Acorn"), keccak256("1"), block.chainid, token));
    }

    function testGettersCarryOver() public {
        token.rename("The token that was once called Acorn", "OAK");
        give(alice, 77);
        upgrade();
        send(alice, bob, 7);
        choose(bob, carol);
        require(keccak256(bytes(token.name())) == keccak256("The token that was once called Acorn"), "name");
        require(keccak256(bytes(token.symbol())) == keccak256("OAK"), "symbol");
        require(token.guardian() == address(this) && !token.paused(), "guardian and pause");
        assertEq(token.decimals(), 18, "decimals");
        assertEq(token.totalSupply(), SUPPLY, "supply");
        refused(mallory, abi.encodeCall(token.initialize, ("A", "A", mallory, 1)), "initialize");
    }

    function testTransfersKeepTheirResultsEventsAndReverts() public {
        give(alice, 100);
        upgrade();
        refused(alice, abi.encodeCall(token.transfer, (bob, 101)), "more than the balance");
        refused(alice, abi.encodeCall(token.transfer, (alice, 101)), "more than the balance, to oneself");
        refused(alice, abi.encodeCall(token.transfer, (bob, 2 ** 96 + 1)), "an amount above 96 bits");
        refused(alice, abi.encodeCall(token.transfer, (address(0), 1)), "no recipient");
        refused(alice, abi.encodeCall(token.transfer, (address(0), 0)), "nothing to no recipient");
        for (uint256 i; i < 3; i++) {
            (address to, uint256 value) = (i == 1 ? alice : bob, i == 0 ? 0 : 100);
            vm.expectEmit(address(token));
            emit Transfer(alice, to, value);
            vm.prank(alice);
            require(token.transfer(to, value), "result");
            moved(alice, to, value);
            checkNow(alice);
            checkNow(bob);
        }
    }

    function testAllowancesCarryOver() public {
        give(alice, 100);
        vm.prank(alice);
        token.approve(bob, 30);
        vm.prank(alice);
        token.approve(carol, type(uint256).max);
        upgrade();
        refused(bob, abi.encodeCall(token.transferFrom, (alice, bob, 31)), "above the allowance");
        refused(alice, abi.encodeCall(token.transferFrom, (alice, bob, 1)), "the holder has no allowance");
        vm.expectEmit(address(token));
        emit Transfer(alice, mallory, 20);
        vm.prank(bob);
        require(token.transferFrom(alice, mallory, 20), "result");
        assertEq(token.allowance(alice, bob), 10, "a finite allowance");
        vm.prank(carol);
        token.transferFrom(alice, mallory, 5);
        assertEq(token.allowance(alice, carol), type(uint256).max, "an endless allowance");
        vm.expectEmit(address(token));
        emit Approval(alice, bob, 2 ** 200);
        vm.prank(alice);
        require(token.approve(bob, 2 ** 200), "result of approve");
        vm.prank(bob);
        token.transferFrom(alice, alice, 1);
        assertEq(token.allowance(alice, bob), 2 ** 200 - 1, "a large allowance");
        assertEq(token.balanceOf(mallory), 25, "received");
    }

    function testThePauseAndTheGuardianCarryOver() public {
        give(alice, 100);
        token.setPaused(true);
        upgrade();
        choose(alice, bob);
        require(token.paused(), "paused");
        vm.prank(alice);
        token.approve(bob, 5);
        refused(alice, abi.encodeCall(token.transfer, (bob, 1)), "transfer while paused");
        refused(alice, abi.encodeCall(token.transfer, (bob, 0)), "an empty transfer while paused");
        refused(bob, abi.encodeCall(token.transferFrom, (alice, bob, 1)), "transferFrom while paused");
        refused(carol, abi.encodeCall(token.setPaused, (false)), "setPaused by a stranger");
        refused(carol, abi.encodeCall(token.setGuardian, (carol)), "setGuardian by a stranger");
        token.setGuardian(carol);
        refused(address(this), abi.encodeCall(token.setPaused, (false)), "the old guardian");
        for (uint256 i; i < 2; i++) {
            step();
            vm.prank(carol);
            token.setPaused(false);
            send(alice, carol, 10);
            vm.prank(carol);
            token.setPaused(true);
            refused(alice, abi.encodeCall(token.transfer, (bob, 1)), "paused again");
        }
        checkAll(bob);
        checkAll(carol);
    }

    function testPermitsSignedForV1StillWorkOnce() public {
        give(signer, 100);
        bytes memory spent = signed(signer, 1, 0, block.timestamp);
        bytes memory waiting = signed(signer, 2, 1, block.timestamp);
        gasOf(bob, address(token), spent);
        token.rename("Oak", "OAK");
        upgrade();
        send(signer, alice, 10);
        choose(signer, carol);
        refused(bob, spent, "a permit spent in V1");
        vm.expectEmit(address(token));
        emit Approval(signer, bob, 2);
        (bool ok,) = address(token).call(waiting);
        require(ok, "a permit signed for V1");
        assertEq(token.allowance(signer, bob), 2, "allowance");
        assertEq(token.nonces(signer), 2, "nonce");
        refused(bob, waiting, "a replay");
        checkAll(signer);
        checkAll(carol);
    }

    function testBadPermitsAreRefused() public {
        upgrade();
        refused(bob, signed(signer, 1, 0, block.timestamp - 1), "expired");
        refused(bob, signed(signer, 1, 1, block.timestamp), "a later nonce");
        refused(bob, signed(alice, 1, 0, block.timestamp), "another's signature");
        refused(bob, signed(address(type(uint160).max), 1, 0, block.timestamp), "another's signature");
        refused(bob, abi.encodeCall(token.permit, (address(0), bob, 1, block.timestamp, 27, 0, 0)), "no signer");
        bytes memory good = signed(signer, 1, 0, block.timestamp + 1);
        vm.chainId(5);
        refused(bob, good, "another chain");
        require(token.DOMAIN_SEPARATOR() == domain(), "domain");
        gasOf(bob, address(token), signed(signer, 1, 0, block.timestamp + 1));
    }

    function testNoncesKeepTheirWholeRange() public {
        uint40 top = type(uint40).max;
        give(signer, SUPPLY);
        vm.prank(signer);
        token.cancelPermits(top - 3);
        upgrade();
        for (uint256 i; i < 6; i++) {
            step();
            send(signer, alice, 1e18 + i);
        }
        refused(signer, abi.encodeCall(token.cancelPermits, (top - 3)), "the same nonce");
        refused(signer, abi.encodeCall(token.cancelPermits, (5)), "a lower nonce");
        vm.prank(signer);
        token.cancelPermits(top - 1);
        refused(bob, signed(signer, 1, top - 3, block.timestamp), "a cancelled permit");
        gasOf(bob, address(token), signed(signer, 1, top - 1, block.timestamp));
        refused(bob, signed(signer, 1, top, block.timestamp), "the nonce must not wrap");
        assertEq(token.nonces(signer), top, "nonce");
        checkAll(signer);
    }
}
