// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {Request, Signed, REQUEST_TYPEHASH} from "src/Request.sol";

interface GasRelay {
    function deposit(address account) external payable;
    function withdraw(uint256 amount) external;
    function balanceOf(address account) external view returns (uint256);
    function cancel(uint256 nonce) external;
    function used(address signer, uint256 nonce) external view returns (bool);
    function relay(Signed[] calldata batch) external returns (uint256 successes, uint256[] memory charges);
}

// The stranger overhears each request, but one is cancelled by then, and the others name their relayer.
// A story is one transaction, so it has one batch and promises nothing about the size of the charges.
contract Relaying is Scene {
    uint256 constant PRICE = 1 gwei;
    GasRelay relay;
    address alice;
    address bob;
    address shop;
    address relayer;

    function story() internal override {
        (alice, bob, shop, relayer) = (signer("alice"), signer("bob"), party("shop"), party("relayer"));
        (uint256 funds, uint256 bill) = (amount(10 ether, 100 ether), amount(1 ether, 5 ether));
        relay = GasRelay(deploy("GasRelay", party("deployer"), ""));

        step("alice deposits", alice);
        relay.deposit{value: funds}(alice);
        step("alice deposits for bob", alice);
        relay.deposit{value: funds}(bob);
        step("bob cancels a payment to the stranger", bob);
        relay.cancel(known(2));
        Signed[] memory batch = new Signed[](1);
        batch[0] = signed(bob, address(0), stranger, bill, 2);
        overheard(abi.encodeCall(relay.relay, (batch)));

        batch = new Signed[](2);
        batch[0] = signed(alice, relayer, shop, bill, known(1));
        batch[1] = signed(bob, relayer, shop, bill, 1);
        overheard(abi.encodeCall(relay.relay, (batch)));
        step("the relayer sends their payments to the shop", relayer);
        (uint256 successes, uint256[] memory charges) = relay.relay(batch);
        expect(successes == 3, "both payments succeed");
        expectGain(shop, ETHER, 2 * bill, "the shop is paid");

        check("the nonces stay used");
        expect(relay.used(alice, 1) && relay.used(bob, 1) && relay.used(bob, 2), "used nonces stay used");
        step("the relayer withdraws the fees", relayer);
        relay.withdraw(PRICE * (charges[0] + charges[1]));
        expectGain(relayer, ETHER, PRICE * (charges[0] + charges[1]), "the relayer is repaid");
        step("alice withdraws the rest", alice);
        relay.withdraw(funds - bill - PRICE * charges[0]);
        expectLoss(alice, ETHER, funds + bill + PRICE * charges[0], "alice pays only bob, the shop and her fee");
        step("bob withdraws the rest", bob);
        relay.withdraw(funds - bill - PRICE * charges[1]);
        expectGain(bob, ETHER, funds - bill - PRICE * charges[1], "bob pays only the shop and his fee");
    }

    function signed(address who, address by, address to, uint256 value, uint256 nonce)
        private
        view
        returns (Signed memory item)
    {
        item.request = Request(who, by, to, value, 50_000, 0, PRICE, nonce, type(uint256).max, "");
        (uint8 v, bytes32 r, bytes32 s) = sign(who, typedDigest("GasRelay", address(relay), hashOf(item.request)));
        item.signature = abi.encodePacked(r, s, v);
    }

    function hashOf(Request memory r) private pure returns (bytes32) {
        bytes memory head = abi.encode(REQUEST_TYPEHASH, r.signer, r.relayer, r.to, r.value, r.gas);
        return keccak256(bytes.concat(head, abi.encode(r.checkGas, r.price, r.nonce, r.deadline, keccak256(r.data))));
    }
}
