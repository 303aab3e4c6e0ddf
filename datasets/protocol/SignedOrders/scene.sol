// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {Entry, Fee, Order, FEE_TYPEHASH, ORDER_TYPEHASH} from "src/Order.sol";

interface SignedOrders {
    function fill(Entry[] calldata entries) external returns (uint256[] memory bought);
    function sold(Order calldata order) external view returns (uint256);
    function cancel(Order calldata order) external;
    function cancelRange(uint64 first, uint64 last) external;
    function owed(address token, address payee) external view returns (uint256);
    function claim(address token) external;
}

// Accepts what its owner has signed.
contract OwnedWallet {
    address private immutable owner;

    constructor(address owner_) {
        owner = owner_;
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        return ecrecover(digest, uint8(signature[64]), r, s) == owner ? msg.sig : bytes4(0);
    }
}

// The stranger overhears every order. It may fill the open one at its price, and it earns a fee on the wallet's.
contract Settling is Scene {
    SignedOrders book;
    address goods;
    address cash;
    address alice;
    address wallet;
    address bob;
    address carol;
    uint120 size;
    uint120 price;
    uint120 fee;
    uint256 bobBought;
    uint256 bobMayPay;

    function story() internal override {
        (alice, wallet, bob, carol) = (signer("alice"), party("alice's wallet"), party("bob"), party("carol"));
        vm.etch(wallet, address(new OwnedWallet(alice)).code);
        (goods, cash) = (address(coin("goods", Hooks.Both)), address(coin("cash", Hooks.Both)));
        size = uint120(amount(1e20, 1e22));
        price = uint120(amount(1e20, 1e22));
        fee = uint120(amount(1e18, 1e19));
        book = SignedOrders(deploy("SignedOrders", party("deployer"), ""));

        step("alice cancels an order", alice);
        book.cancel(order(alice, 1));
        step("alice cancels a range of nonces", alice);
        book.cancelRange(200, uint64(known(70_000)));
        Order memory late = order(alice, 2);
        late.expiry = uint64(block.timestamp - 1);
        Order memory reserved = order(wallet, 3);
        (reserved.taker, reserved.fees[1]) = (bob, Fee(stranger, fee / 100));

        Entry[] memory entries = new Entry[](5);
        entries[0] = published(order(alice, 1));
        entries[1] = published(order(alice, 3));
        entries[2] = published(order(alice, 300));
        entries[3] = published(reserved);
        entries[4] = published(late);
        overheard(abi.encodeCall(book.cancel, (entries[1].order)));
        strangerMayGain(goods, size);

        step("bob buys a third of the two live orders", bob);
        strangerMayGain(cash, fee / 100);
        buy(entries);
        step("carol claims her fees so far", carol);
        book.claim(cash);
        expectGain(carol, cash, fee / 2, "carol has the fees of both slices");
        step("bob buys what is left", bob);
        for (uint256 i; i < 5; i++) entries[i].amount = type(uint256).max;
        buy(entries);
        strangerMayGain(goods, 2 * size - bobBought);

        check("the makers are paid");
        expectGain(alice, cash, price, "alice has her price");
        expectLoss(alice, goods, size, "alice sells only her live order");
        expectGain(wallet, cash, price, "the wallet has its price");
        expectLoss(wallet, goods, size, "the wallet sells only its order");
        step("alice claims her own fee", alice);
        book.claim(cash);
        expectGain(alice, cash, price + fee / 2, "alice has her price and her fee");
        step("carol claims the rest", carol);
        book.claim(cash);
        expectGain(carol, cash, 2 * fee, "carol has both fees in full");
        check("everyone has their due");
        expectGain(bob, goods, bobBought, "bob has what he bought");
        expectLoss(bob, cash, bobMayPay, "bob pays only for what he bought");
        expect(covered(goods) && covered(cash), "the contract holds what it owes");
    }

    // Only the second and the fourth entry are live.
    function buy(Entry[] memory entries) private {
        uint256[5] memory due;
        for (uint256 i = 1; i < 5; i += 2) {
            Order memory o = entries[i].order;
            uint256 unsold = size - book.sold(o);
            due[i] = entries[i].amount < unsold ? entries[i].amount : unsold;
            bobBought += due[i];
            bobMayPay += (due[i] * (price + fee + o.fees[1].amount) + size - 1) / size;
        }
        uint256[] memory bought = book.fill(entries);
        for (uint256 i; i < 5; i++) expect(bought[i] == due[i], "live orders are filled, and no others");
    }

    function covered(address token) private view returns (bool) {
        uint256 held = Token(token).balanceOf(address(book));
        address[5] memory payees = [stranger, alice, wallet, bob, carol];
        for (uint256 i; i < 5; i++) {
            uint256 owed = book.owed(token, payees[i]);
            if (owed > held) return false;
            held -= owed;
        }
        return true;
    }

    function order(address maker, uint64 nonce) private view returns (Order memory o) {
        o = Order(maker, address(0), goods, cash, size, price, nonce, type(uint64).max, new Fee[](2));
        (o.fees[0], o.fees[1]) = (Fee(carol, fee), Fee(alice, fee / 2));
    }

    function published(Order memory o) private returns (Entry memory) {
        (uint8 v, bytes32 r, bytes32 s) = sign(alice, typedDigest("SignedOrders", address(book), hashOf(o)));
        Entry[] memory one = new Entry[](1);
        one[0] = Entry(o, abi.encodePacked(r, s, v), size / 3);
        overheard(abi.encodeCall(book.fill, (one)));
        return one[0];
    }

    function hashOf(Order memory o) private pure returns (bytes32) {
        bytes memory fees;
        for (uint256 i; i < 2; i++) fees = bytes.concat(fees, keccak256(abi.encode(FEE_TYPEHASH, o.fees[i])));
        bytes memory head = abi.encode(ORDER_TYPEHASH, o.maker, o.taker, o.sellToken, o.buyToken);
        return keccak256(bytes.concat(head, abi.encode(o.sellAmount, o.buyAmount, o.nonce, o.expiry, keccak256(fees))));
    }
}
