// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import "./Actors.sol";
import {Entry, Fee, Order, hashOrder} from "src/Order.sol";

interface ISignedOrders {
    function fill(Entry[] calldata entries) external returns (uint256[] memory bought);
    function sold(Order calldata order) external view returns (uint256);
    function cancel(Order calldata order) external;
    function cancelRange(uint64 first, uint64 last) external;
    function cancelled(Order calldata order) external view returns (bool);
    function owed(address token, address payee) external view returns (uint256);
    function claim(address token) external;
}

contract Digests {
    function digest(Order calldata order, uint256 chain, address book) external pure returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(kind, keccak256("SignedOrders"), keccak256("1"), chain, book));
        return keccak256(abi.encodePacked("\x19\x01", domain, hashOrder(order)));
    }
}

// The maker sells goods for cash. Bob is the usual taker.
abstract contract OrdersBase is Test {
    uint256 internal constant KEY = 0x5161;
    uint256 internal constant RICH = 1 << 160;

    ISignedOrders internal book;
    Digests internal digests;
    HookToken internal goods;
    HookToken internal cash;
    address internal maker;
    uint256 internal chain = 31337;
    uint64 private nonces;

    function setUp() public virtual {
        vm.chainId(chain);
        vm.warp(1_800_000_000);
        book = ISignedOrders(deploy("SignedOrders", ""));
        digests = new Digests();
        maker = vm.addr(KEY);
        useTokens(HookToken.Style.Reverts);
    }

    function useTokens(HookToken.Style style) internal {
        goods = new HookToken(style);
        cash = new HookToken(style);
        fund(maker);
        fund(bob);
    }

    function fund(address who) internal {
        goods.endow(who, RICH, address(book));
        cash.endow(who, RICH, address(book));
    }

    function newWallet() internal returns (Wallet wallet) {
        wallet = new Wallet();
        fund(address(wallet));
        goods.hook(address(wallet));
        cash.hook(address(wallet));
    }

    function payee(uint256 i) internal pure returns (address) {
        return address(uint160(0xFEE000 + i));
    }

    // Sells 1,000 for 3,000, with fees of 100, 200 and so on.
    function order(address from, uint256 fees) internal returns (Order memory o) {
        nonces++;
        o = Order(from, address(0), address(goods), address(cash), 1000, 3000, nonces, 1_900_000_000, new Fee[](fees));
        for (uint256 i; i < fees; i++) o.fees[i] = Fee(payee(i), uint120(100 * (i + 1)));
    }

    function digestOf(Order memory o) internal view returns (bytes32) {
        return digests.digest(o, chain, address(book));
    }

    function signature(uint256 key, bytes32 digest) internal pure returns (bytes memory) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(key, digest);
        return abi.encodePacked(r, s, v);
    }

    function entry(Order memory o, uint256 amount) internal view returns (Entry memory) {
        return Entry(o, o.maker == maker ? signature(KEY, digestOf(o)) : bytes(""), amount);
    }

    function list(Entry memory a) internal pure returns (Entry[] memory entries) {
        entries = new Entry[](1);
        entries[0] = a;
    }

    function list(Entry memory a, Entry memory b) internal pure returns (Entry[] memory entries) {
        entries = new Entry[](2);
        (entries[0], entries[1]) = (a, b);
    }

    // With isolate, a call is a transaction whose limit is 21,000 above the gas that it is sent.
    function attempt(address taker, Entry[] memory entries, uint256 limit)
        internal
        returns (bool returned, uint256[] memory bought)
    {
        bytes memory data = abi.encodeCall(book.fill, (entries));
        vm.prank(taker);
        (returned, data) = address(book).call{gas: limit - 21_000}(data);
        if (!returned) return (false, bought);
        bought = abi.decode(data, (uint256[]));
        assertEq(bought.length, entries.length, "the length of bought");
    }

    // At the least gas limit that must always do.
    function fill(address taker, Entry[] memory entries) internal returns (uint256[] memory bought) {
        bool returned;
        (returned, bought) = attempt(taker, entries, 50_000 + 900_000 * entries.length);
        require(returned, "fill reverts");
    }

    function fills(Entry memory e, uint256 wanted, string memory what) internal {
        assertEq(fill(bob, list(e))[0], wanted, what);
    }

    function skips(Entry memory e, string memory what) internal {
        bytes32 before = ledger(e.order);
        fills(e, 0, what);
        require(ledger(e.order) == before, string.concat(what, ": a skipped entry leaves a trace"));
    }

    function ledger(Order memory o) private view returns (bytes32) {
        bytes memory held = abi.encode(goods.balanceOf(bob), cash.balanceOf(bob), cash.balanceOf(address(book)));
        return keccak256(abi.encode(held, cash.balanceOf(o.maker), book.sold(o), book.owed(o.buyToken, payee(0))));
    }

    function owedTo(uint256 i) internal view returns (uint256) {
        return book.owed(address(cash), payee(i));
    }

    function claim(address who) internal {
        vm.prank(who);
        book.claim(address(cash));
    }
}
