// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/PlainToken.sol";
import {Entry, Fee, Order, hashOrder} from "../src/Order.sol";

interface ISignedOrders {
    function fill(Entry[] calldata entries) external returns (uint256[] memory bought);
    function sold(Order calldata order) external view returns (uint256);
    function cancelRange(uint64 first, uint64 last) external;
    function cancelled(Order calldata order) external view returns (bool);
    function owed(address token, address payee) external view returns (uint256);
    function claim(address token) external;
}

contract SignedOrdersTest is Test {
    uint256 constant KEY = 0x5161;
    ISignedOrders book;
    PlainToken goods = new PlainToken(18);
    PlainToken cash = new PlainToken(6);
    address maker = vm.addr(KEY);

    function setUp() public {
        book = ISignedOrders(deploy("SignedOrders", ""));
        goods.endow(maker, 1000, address(book));
        cash.endow(bob, 10_000, address(book));
    }

    function testFillsAPart() public {
        assertEq(buy(250), 250, "bought");
        assertEq(book.sold(order()), 250, "sold");
        assertEq(goods.balanceOf(bob), 250, "the taker's goods");
        assertEq(cash.balanceOf(maker), 750, "the maker's cash");
        assertEq(book.owed(address(cash), carol), 25, "the fee");
    }

    function testSellsOutAndPaysTheFee() public {
        buy(333);
        assertEq(buy(1000), 667, "bought");
        assertEq(cash.balanceOf(maker), 3000, "the maker's cash");
        vm.prank(carol);
        book.claim(address(cash));
        assertEq(cash.balanceOf(carol), 100, "the payee's cash");
    }

    function testSkipsACancelledOrder() public {
        vm.prank(maker);
        book.cancelRange(5, 9);
        require(book.cancelled(order()), "not cancelled");
        assertEq(buy(250), 0, "bought");
    }

    function order() private view returns (Order memory o) {
        o = Order(maker, address(0), address(goods), address(cash), 1000, 3000, 7, type(uint64).max, new Fee[](1));
        o.fees[0] = Fee(carol, 100);
    }

    function digest(Order calldata o) external view returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(kind, keccak256("SignedOrders"), keccak256("1"), block.chainid, book));
        return keccak256(abi.encodePacked("\x19\x01", domain, hashOrder(o)));
    }

    function buy(uint256 amount) private returns (uint256) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(KEY, this.digest(order()));
        Entry[] memory entries = new Entry[](1);
        entries[0] = Entry(order(), abi.encodePacked(r, s, v), amount);
        vm.prank(bob);
        return book.fill(entries)[0];
    }
}
